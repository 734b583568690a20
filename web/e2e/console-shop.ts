import { button, field, openAs, row, submit } from './console-ui'
import { expect, type Stack } from './stack'

function openShopOrders(stack: Stack, merchant_id: string) {
  return openAs(stack, `owner-of-${merchant_id}`, { role: 'merchant_owner', merchant_id }, '/shop-orders')
}

/** The shop's owner ships the one order that waits. */
export async function shipOrder(stack: Stack, merchantId: string) {
  const page = await openShopOrders(stack, merchantId)
  await button(page, 'Ship').click()
  await submit(page, 'Ship', { Carrier: 'SF Express', 'Tracking number': 'SF1234567890' })
  await expect(row(page, 'To receive')).toBeVisible()
  await page.close()
}

/** The shop's owner refunds the one open claim, which must be for `amount`, such as `¥10.00`. */
export async function approveReturn(stack: Stack, merchantId: string, amount: string) {
  const page = await openShopOrders(stack, merchantId)
  await page.getByRole('tab', { name: 'After-sales' }).click()
  await button(page, 'Refund').click()
  await field(page, 'Message to the customer').fill('Sorry about that')
  await submit(page, `Refund ${amount}`)
  await expect(page.getByText('No orders here.')).toBeVisible()
  await page.close()
}
