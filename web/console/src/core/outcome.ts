// What a person is told after an act. Success is reported only for what has happened.

import { ElMessage } from 'element-plus'

import { messageOf } from './api'
import { announceChange } from './changes'
import { t } from './language'

/** An act gives one of these when "Done" would not be the truth, or not all of it. */
export class Outcome {
  constructor(
    readonly type: 'success' | 'info' | 'error',
    readonly message: string,
    /** What replaces it. */
    readonly next?: Promise<Outcome>,
  ) {}
}

export const done = (message = t('Done', '已完成')) => new Outcome('success', message)

/** Accepted, but not yet finished, or only in part. */
export const pending = (message: string) => new Outcome('info', message)

export const failed = (message: string) => new Outcome('error', message)

/** Stays on show until the end is known, whichever screen the person has gone on to. */
export function waiting(message: string, end: Promise<Outcome>) {
  return new Outcome(
    'info',
    message,
    end.catch((error) => failed(messageOf(error))),
  )
}

/** A failure stays until it is closed, since it may come when nobody is looking. */
const SHOWN_MS: Record<Outcome['type'], number> = { success: 2000, info: 6000, error: 0 }

/** Any result that is not an `Outcome` means that the act is done. */
export function report(result: unknown) {
  const { type, message, next } = result instanceof Outcome ? result : done()
  const duration = next ? 0 : SHOWN_MS[type]
  const shown = ElMessage({ type, message, duration, grouping: !next, showClose: type !== 'success' })
  void next?.then((outcome) => {
    shown.close()
    report(outcome)
    announceChange()
  })
}
