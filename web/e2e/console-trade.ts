// Customers' doings, through the API, for the console to show.

import type { Stack } from './stack'

type Customer = { token: string; user_id: string }

export async function buy(stack: Stack, customer: Customer, path: string, input: object) {
  const { order_id } = await stack.post(path, input, customer)
  const { payment_id } = await stack.post('/api/order/pay', { order_id, channel: 'mini_program' }, customer)
  await stack.post('/dev/pay', { payment_id })
  return order_id as string
}

export function walkIn(stack: Stack, customer: Customer, resource_id: string) {
  return buy(stack, customer, '/api/order/create', { resource_id, minutes: 60 })
}

export function buyMop(stack: Stack, customer: Customer) {
  return buy(stack, customer, '/api/mall/checkout', {
    lines: [{ shop_id: 'shop-a', variant_id: 'mop', quantity: 1 }],
  })
}
