// Amounts can be explained, and what is recorded is what was read.

import { buy, buyMop, walkIn } from './console-trade'
import { ADMINISTRATOR, button, choose, dialog, fact, field, goTo, openAs, row, submit } from './console-ui'
import { expect, test } from './stack'

test('the books of a day can be checked and corrected', async ({ stack }) => {
  const [root, ada] = [await stack.login('root', { grant: ADMINISTRATOR }), await stack.login('ada')]
  const staff = (path: string, input: object) => stack.post(`/api/admin/${path}`, input, root)
  const customer = (path: string, input: object) => stack.post(`/api/${path}`, input, ada)
  const order_id = await walkIn(stack, ada, 'pool-1')
  await stack.post('/dev/clock/advance', { seconds: 1800 })
  const page = await stack.open('console', root, '#/orders')

  await test.step('an order is found by its number, and a waiver is bounded and on its bill', async () => {
    await button(page, 'Find an order').click()
    await submit(page, 'Find an order', { 'Number or phone': `#${order_id.slice(-6)}` })
    await button(page, 'Waive').click()
    await field(page, 'Amount').fill('500')
    await button(dialog(page), 'Waive').click()
    await expect(dialog(page)).toContainText(/Enter ¥0\.01 to ¥(14|28)\.00/)
    await submit(page, 'Waive ¥4.00', { Amount: '4', Reason: 'A torn cloth' })
    await expect(fact(page, 'Waived')).toHaveText('-¥4.00')
    await expect(fact(page, 'Fee so far')).toHaveText('¥10.00')
    await customer('order/checkout', { order_id })
  })

  await test.step('an invoice is recorded as it was read, and can be corrected', async () => {
    await customer('invoice/request', { order_id, title: 'Old Name Ltd' })
    await goTo(page, '/invoices')
    await button(row(page, 'Old Name Ltd'), 'Record').click()
    await customer('invoice/request', { order_id, title: 'New Name Ltd' })
    await field(dialog(page), 'Invoice number').fill('1001')
    await button(dialog(page), 'Record').click()
    await expect(dialog(page).getByRole('alert')).toBeVisible()
    await button(dialog(page), 'Back').click()
    await button(row(page, 'New Name Ltd'), 'Record').click()
    await submit(page, 'Record', { 'Invoice number': '1001' })
    await page.getByRole('tab', { name: 'Issued' }).click()
    await button(row(page, '1001'), 'Correct').click()
    await submit(page, 'Correct', { 'Invoice number': '1010' })
    await expect(row(page, '1010')).toContainText('¥10.00')
  })

  await test.step('a coupon says where it applies, who pays and what it has cost', async () => {
    await goTo(page, '/coupons')
    await choose(page, 'Place', "Platform's own sales")
    await button(page, 'Offer a coupon').click()
    await expect(dialog(page)).toContainText('only for what the platform itself sells')
    await button(dialog(page), 'Back').click()
    await choose(page, 'Place', 'Whole platform')
    await button(page, 'Offer a coupon').click()
    await expect(dialog(page)).toContainText('good at every merchant, and the platform pays')
    await choose(page, 'Gives', 'A percentage off')
    await submit(page, 'Offer a coupon', { Name: 'Half off', Off: '50', 'Good until': '2027-03-01T00:00' })
    await expect(row(page, 'Half off')).toContainText('At most ¥50.00')

    const [{ coupon_id }] = (await stack.get('/api/admin/coupon/list', {}, root)).items
    await customer('coupon/claim', { coupon_id })
    await buy(stack, ada, '/api/wallet/top-up', { amount_fen: 10_000 })
    const { order_id } = await customer('order/create', { resource_id: 'pool-2', minutes: 60 })
    await customer('order/use-coupon', { order_id, coupon_id })
    await customer('order/pay-from-wallet', { order_id })
    await stack.post('/dev/clock/advance', { seconds: 3600 })
    await customer('order/checkout', { order_id })
    await stack.post('/dev/clock/advance', { to: '2027-01-07T12:00:00+08:00' })
    await page.reload()
    await expect(row(page, 'Half off')).toContainText('¥14.00')
  })

  await test.step('a report keeps receipts apart from wallet spending', async () => {
    await goTo(page, '/reports')
    const receipts = page.getByRole('region', { name: 'Receipts, net of refunds' })
    await expect(receipts).toContainText('Received ¥110.00')
    await expect(receipts).toContainText('Spent from wallets, not a receipt ¥14.00')
    await expect(page.getByRole('region', { name: 'Cost of promotions' })).toContainText('Total ¥14.00')
  })

  await test.step('a statement names its days, and is not paid twice', async () => {
    const { statement_id } = await staff('statement/issue', {
      earner: { merchant: 'demo' },
      through: '2027-01-06',
    })
    await stack.post('/dev/clock/advance', { seconds: 1 })
    await goTo(page, '/statements')
    await button(row(page, 'Wed 6 Jan – Wed 6 Jan'), 'Paid by bank').click()
    await staff('statement/pay', { statement_id, by: 'bank', reason: 'REF-1' })
    await field(page, "The bank's reference").fill('REF-2')
    await dialog(page).getByRole('button', { name: 'Record ¥' }).click()
    await expect(dialog(page).getByRole('alert')).toContainText('REF-1')
    await expect(row(page, 'Paid')).toContainText('REF-1')
    await button(dialog(page), 'Back').click()
    const download = page.waitForEvent('download')
    await button(row(page, 'Paid'), 'Download').click()
    expect((await download).suggestedFilename()).toContain('2027-01-06 2027-01-06')
  })

  await test.step('a day with only a refund shows its channel below zero', async () => {
    await staff('order/refund', { order_id, amount_fen: 300, reason: 'A broken cue' })
    await stack.post('/dev/clock/advance', { seconds: 60 })
    await goTo(page, '/reports')
    await button(page, 'Today').click()
    await expect(page.getByRole('region', { name: 'Receipts, net of refunds' })).toContainText(
      /Mini-program\s*-¥3\.00/,
    )
  })

  await test.step("a job can go to another merchant's worker", async () => {
    const [first, second] = [await stack.login('Wang', { role: 'worker' }), await stack.login('Zhao')]
    const application = { merchant_id: 'merchant-a', skills: ['housekeeping'] }
    await stack.post('/api/worker/apply', application, second)
    await staff('worker/review', { ...application, worker_id: second.user_id, approve: true, reason: 'Good' })
    const order_id = await buy(stack, ada, '/api/job/create', { category: 'housekeeping', minutes: 120 })
    await stack.post('/api/job/grab', { order_id }, first)
    await goTo(page, `/jobs/${order_id}`)
    await button(page, 'Reassign').first().click()
    await dialog(page).locator('.el-select').click()
    await page.getByRole('option', { name: 'Zhao' }).click()
    await submit(page, 'Reassign', { Reason: 'Nearer' })
    await expect(fact(page, 'Worker')).toHaveText('Zhao')
  })

  await test.step('a merchant is told of a paid order', async () => {
    const shop = await openAs(stack, 'sam', { role: 'merchant_owner', merchant_id: 'merchant-a' }, '/inbox')
    await buyMop(stack, ada)
    await shop.reload()
    await expect(shop.getByRole('link', { name: 'Notifications' })).toHaveText('1')
    await button(row(shop, 'Unread'), 'Open').click()
    await expect(button(shop, 'Ship')).toBeVisible()
    await expect(shop.getByRole('link', { name: 'Notifications' })).toHaveText('')
  })

  await test.step('a merchant repays a statement that is below zero', async () => {
    await stack.post('/dev/clock/advance', { to: '2027-01-08T12:00:00+08:00' })
    await staff('statement/issue', { earner: { merchant: 'demo' }, through: '2027-01-07' })
    await stack.post('/dev/clock/advance', { seconds: 1 })
    await goTo(page, '/statements')
    await button(row(page, 'Carried forward'), 'Repaid by the merchant').click()
    await field(page, "The bank's reference").fill('REF-3')
    await dialog(page).getByRole('button', { name: 'Record ¥' }).click()
    await expect(row(page, 'REF-3')).toContainText('Repaid')
    await expect(button(page, 'Repaid by the merchant')).toHaveCount(0)
  })
})
