import { shallowReactive } from 'vue'

import { language, t } from '@/core/language'
import type { ApiError } from '@shared/api'

export interface Question {
  /** The order or other thing that it is about. */
  about?: string
  text: string
  yes: string
}

interface OpenQuestion extends Question {
  answer(isYes: boolean): void
}

export const feedback = shallowReactive({
  toast: '',
  /** Unlike a toast, it stays until it is closed. */
  notice: '',
  question: null as OpenQuestion | null,
  /** The input that the last act was refused for, by its name in the API. */
  fault: null as { field: string; text: string } | null,
})

let toastTimer: ReturnType<typeof setTimeout> | undefined

export function tell(text: string): void {
  feedback.toast = text
  clearTimeout(toastTimer)
  toastTimer = setTimeout(() => (feedback.toast = ''), 2500 + text.length * 50)
}

export function ask(question: Question): Promise<boolean> {
  dropQuestion()
  return new Promise((resolve) => {
    const answer = (isYes: boolean) => {
      feedback.question = null
      resolve(isYes)
    }
    feedback.question = { ...question, answer }
  })
}

/** Answers no and closes any notice, for when what was asked about is no longer in view. */
export function dropQuestion(): void {
  feedback.question?.answer(false)
  feedback.notice = ''
}

export function explain(error: unknown): string {
  // A `TypeError` and its kin are not worded for a person.
  if (!(error instanceof Error) || error.name !== 'Error')
    return t('That did not work. Please try again.', '操作失败，请重试。')
  return withoutApiNames(error.message)
}

/** Keeps a refusal for the field that it is about, or forgets the last one. */
export function showFault(fault?: ApiError['fault']): void {
  feedback.fault = fault ? { field: fault.field, text: withoutApiNames(fault.detail) } : null
}

/** An English refusal quotes the API's name for a field. A Chinese one has its label. */
function withoutApiNames(refusal: string): string {
  if (language.value === 'zh') return refusal
  return refusal.replace(/`([^`]*)`/g, (_, field: string) =>
    field.replace(/_(id|fen)$/, '').replace(/_/g, ' '),
  )
}
