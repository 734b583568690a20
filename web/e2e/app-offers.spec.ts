import type { Page } from '@playwright/test'

import { button, fact, fill, pay, show, tap, tapAndConfirm } from './app-steps'
import { expect, type Stack, test } from './stack'

async function customerAt(stack: Stack, screen: string): Promise<Page> {
  await stack.post('/dev/offers', {})
  return stack.open('app', await stack.login('Mei'), `#/pages/${screen}`)
}

test('the night is sold as its package, and a voucher books the afternoon', async ({ stack }) => {
  const page = await customerAt(stack, 'venue?venueId=ktv')
  await tap(page, /^通宵场.*Save ¥/)
  await button(page.getByRole('dialog'), 'Reserve').first().click()
  await expect(page.getByText('Wed 6 Jan 23:00–')).toBeVisible()
  await expect(fact(page, '23:00 · 9 h · 通宵场')).toContainText('¥199.00')

  const sale = { source: 'meituan', platform_deal_id: 1001, price_fen: 8800 }
  const { code } = await stack.post('/dev/voucher/sell', sale)
  const uses = async () => (await stack.get('/dev/vouchers')).sold[0].used
  await show(page, 'voucher?venue=ktv&room=ktv-101')
  await fill(page, 'Voucher code', code)
  await tap(page, 'Look it up')
  await page.getByRole('radio', { name: '15:00' }).click()
  expect(await uses()).toBe(0)
  await tap(page, 'Reserve with it')
  await expect(page.getByText('Reserved', { exact: true })).toBeVisible()
  expect(await uses()).toBe(1)

  await tapAndConfirm(page, 'Cancel the order', 'The 3 h that you prepaid is returned')
  await expect.poll(uses).toBe(0)
})

test('an hour card pays for a table by default, and drinks go on its bill', async ({ stack }) => {
  const page = await customerAt(stack, 'card-shop?venue=pool')
  await tap(fact(page, '台球 10 小时卡'), 'Buy')
  await pay(page)
  await expect(page.getByText('10 h left')).toBeVisible()

  await show(page, 'table?resourceId=pool-1')
  await tap(page, 'Start now')
  await tap(page, /^Use 1 h of the card, then pay/)
  await pay(page)
  await expect(fact(page, 'From cards and vouchers')).toContainText('1 h')

  await tap(page, 'Order drinks')
  await tap(page, 'More: 可乐')
  await tap(page, 'Order for ¥5.00')
  await pay(page)
  await expect(page.getByText('Staff are bringing them.')).toBeVisible()
  await tap(page, 'Back to 1 号台')
  await expect(fact(page, 'Paid separately')).toContainText('¥5.00')
})

test('a day ticket bought at the gym’s door opens it', async ({ stack }) => {
  const page = await customerAt(stack, 'home')
  const { name } = await stack.get('/api/venue/detail', { venue_id: 'gym' })
  const door = async () =>
    (await stack.get('/dev/devices')).items.find(
      (device: Record<string, string>) => device.venue_name === name && !device.resource_id,
    )
  const gym = page.getByRole('region', { name: 'The gym' })
  await show(page, `door?device=${(await door()).device_id}`)
  await expect(gym).toContainText('About 0 in now')
  await expect(button(page, 'Open the street door')).toHaveCount(0)
  await tap(fact(page, '健身单日票'), 'Buy')
  await pay(page)
  await tap(page, 'Open the street door')
  await expect(page.getByText('The door is open. Come in.')).toBeVisible()
  await expect(gym).toContainText('About 1 in now')
  expect((await door()).state.unlocks).toBe(1)
})
