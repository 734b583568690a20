import type { Query } from '@shared/routes'
import { h } from 'vue'

import type { Act } from '@/core/acts'
import { api } from '@/core/api'
import { openDialog } from '@/core/dialogs'
import type { Form } from '@/forms/form'

import QuotedForm from './QuotedForm.vue'

/** A form that sells time. It cannot be sent until it shows the server's price. */
export interface Quoted<T> extends Omit<Form<T>, 'aside' | 'confirm' | 'submit'> {
  /** Null if there is nothing to pay. */
  ask(values: T): Query<'/api/admin/order/quote'> | null
  confirm(values: T, price: string): string
  submit(values: T, expected_fen: number | undefined): Promise<unknown>
}

/** Opens at the usual length, or the longest that fits, and at the first free start if one is needed. */
export function withQuote<T extends { minutes: number }>(
  label: string,
  subject: Query<'/api/admin/order/quote'>,
  given: Quoted<T>,
): Act {
  async function run() {
    const usual = await api.get('/api/admin/order/quote', subject).catch(() => null)
    const start = usual?.needs_start && { start: usual.stay.start }
    const form = usual
      ? { ...given, initial: { ...given.initial!, minutes: usual.minutes, ...start } }
      : given
    openDialog(form.title ?? label, (close) =>
      h(QuotedForm<T>, { form, label, onDone: close, onCancel: close }),
    )
  }
  return { label, run }
}
