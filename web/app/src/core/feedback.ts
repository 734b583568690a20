import { shallowReactive } from 'vue'

import { t } from '@/core/language'

interface Question {
  text: string
  yes: string
  answer(isYes: boolean): void
}

export const feedback = shallowReactive({ toast: '', question: null as Question | null })

let toastTimer: ReturnType<typeof setTimeout> | undefined

export function tell(text: string): void {
  feedback.toast = text
  clearTimeout(toastTimer)
  toastTimer = setTimeout(() => (feedback.toast = ''), 2500 + text.length * 50)
}

export function ask(text: string, yes: string): Promise<boolean> {
  return new Promise((resolve) => {
    const answer = (isYes: boolean) => {
      feedback.question = null
      resolve(isYes)
    }
    feedback.question = { text, yes, answer }
  })
}

export async function copy(data: string): Promise<void> {
  await uni.setClipboardData({ data, showToast: false })
  tell(t('Copied', '已复制'))
}

export function explain(error: unknown): string {
  // A `TypeError` and its kin are not worded for a person.
  if (!(error instanceof Error) || error.name !== 'Error')
    return t('That did not work. Please try again.', '操作失败，请重试。')
  // A refusal quotes the API's name for a field.
  return error.message.replace(/`([^`]*)`/g, (_, field: string) =>
    field.replace(/_(id|fen)$/, '').replace(/_/g, ' '),
  )
}
