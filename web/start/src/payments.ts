// The payments made at this browser's simulated cashier, as a payer would find them in WeChat's bills.

import { ref } from 'vue'

export interface Payment {
  payment_id: string
  description: string
  amount_fen: number
}

const KEY = 'nightdesk.start.payments'
const MOST_KEPT = 10

const stored = (): Payment[] => JSON.parse(localStorage.getItem(KEY) ?? '[]')

/** Newest first. */
export const payments = ref(stored())

// The cashier is in another tab.
addEventListener('storage', () => (payments.value = stored()))

export function remember(payment: Payment): void {
  const others = stored().filter(({ payment_id }) => payment_id !== payment.payment_id)
  localStorage.setItem(KEY, JSON.stringify([payment, ...others].slice(0, MOST_KEPT)))
}
