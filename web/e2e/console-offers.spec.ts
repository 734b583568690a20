// Cards, vouchers, and coupons that are sent to a group.

import { walkIn } from './console-trade'
import { button, choose, dialog, field, goTo, openAs, OWNER, row, submit, toast } from './console-ui'
import { expect, test } from './stack'

test('a card is defined, sold for cash to a new member, frozen and taken back', async ({ stack }) => {
  const page = await openAs(stack, 'olive', OWNER, '/cards?place=venue pool')
  await button(page, 'Add a card').click()
  await submit(page, 'Save', { Name: 'Ten hours', Price: '220', Hours: '10', 'Good for': '180' })

  await button(row(page, 'Ten hours'), 'Sell a card for cash').click()
  await field(page, 'Phone').fill('13800138000')
  await field(page, 'Name').fill('张伟')
  await expect(dialog(page)).toContainText('No member has this number.')
  await button(page, 'Take ¥220.00 in cash').click()
  await button(page, 'The number is right').click()
  await expect(page.getByRole('dialog')).toHaveCount(0)

  await goTo(page, '/members')
  await field(page, 'Find a member').fill('13800138000')
  await page.getByRole('link', { name: '张伟' }).click()
  await button(row(page, 'Ten hours'), 'Freeze').click()
  await submit(page, 'Freeze', { Reason: 'Away' })
  await expect(row(page, 'Ten hours')).toContainText('Frozen until')
  await button(row(page, 'Ten hours'), 'Take back').click()
  await expect(dialog(page)).toContainText('¥220.00 is refunded')
  await submit(page, 'Take back', { Reason: 'Moving away' })
  await expect(row(page, 'Ten hours')).toHaveCount(0)
})

test("Meituan's deal is bound, a voucher is recorded and paid out, and customers are sent a coupon", async ({
  stack,
}) => {
  await stack.post('/dev/offers', {})
  const sale = { source: 'meituan', platform_deal_id: 1002, title: 'Sing all night', price_fen: 15000 }
  const { code } = await stack.post('/dev/voucher/sell', sale)
  await walkIn(stack, await stack.login('ada'), 'pool-1')

  const page = await openAs(stack, 'olive', OWNER, '/vouchers?place=venue ktv')
  await button(page, 'Its deals').click()
  await button(row(page, 'Sing all night'), 'Bind it').click()
  await choose(page, 'Package', '通宵场 · Every day 23:00–08:00')
  await submit(page, 'Save')
  await expect(row(dialog(page), 'Sing all night')).toContainText('Bound')
  await dialog(page).getByLabel('Close this dialog').click()

  await stack.post('/dev/voucher/redeem', { code })
  await button(page, 'Record a voucher').click()
  await choose(page, 'Deal', 'Meituan · Sing all night')
  await field(page, 'Phone').fill('13800138000')
  await field(page, 'Code').fill(code)
  await button(dialog(page), 'Record a voucher').click()
  await button(page, 'The number is right').click()
  await expect(row(page, 'Recorded by staff')).toContainText('Redeemed')

  await button(page, 'Record a payout').click()
  await submit(page, 'Record ¥100.00', {
    'Reached your bank': '100',
    'Fees that it kept': '8',
    'Statement number or note': 'January',
  })
  await expect(row(page, 'Its deals')).toContainText('¥42.00')

  await goTo(page, '/coupons')
  await button(page, 'Offer a coupon').click()
  await page.locator('.el-switch', { has: field(page, 'Only for sending') }).click()
  await submit(page, 'Offer a coupon', { Name: 'Come back', Amount: '20', 'Good until': '2027-03-01T00:00' })
  await button(row(page, 'Come back'), 'Send to a group').click()
  await button(page, 'Count them').click()
  await expect(dialog(page)).toContainText('Nobody is in this group.')
  await choose(page, 'Who', 'All who have paid')
  await submit(page, 'Count them')
  await submit(page, 'Send to 1')
  await expect(row(page, 'Come back')).toContainText('1 sent')
})

test("saving prices keeps a package's length, and leaving them unsaved is asked about", async ({ stack }) => {
  await stack.post('/dev/offers', {})
  const olive = await stack.login('olive', { grant: OWNER })
  const page = await stack.open('console', olive, '#/prices?place=venue ktv')
  await field(page, 'Price').first().fill('89')
  const questions: string[] = []
  page.on('dialog', (question) => (questions.push(question.message()), question.dismiss()))
  await page.getByRole('menuitem', { name: 'Policy' }).click()
  await expect.poll(() => questions).toEqual(['Your changes are not saved. Discard them?'])

  await button(page, 'Save prices').click()
  await expect(toast(page, 'Done')).toBeVisible()
  const { prices } = await stack.get('/api/admin/venue/detail', { venue_id: 'ktv' }, olive)
  expect(prices.packages[0]).toMatchObject({ price_fen: 8900, minutes: 180 })
  await page.getByRole('menuitem', { name: 'Policy' }).click()
  await expect(button(page, 'Save policy')).toBeVisible()
})
