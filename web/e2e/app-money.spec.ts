// An amount is shown before it is committed, and can be explained afterwards.

import { administrator, at, paid, reserved } from './app-data'
import { button, fact, fill, question, show, shownOrderId, tap, tapAndConfirm } from './app-steps'
import { expect, test } from './stack'

test('a customer chooses a coupon and the wallet, pays once, and sees what cancelling returns', async ({
  stack,
}) => {
  const staff = await administrator(stack)
  const mei = await stack.login('Mei')
  const balance = async () => (await stack.get('/api/wallet/balance', {}, mei)).balance_fen
  const coupon = {
    benefit: { type: 'save', amount_fen: 1000 },
    total: 10,
    until: '2027-03-01T00:00:00+08:00',
  }
  await staff.post('settings/save', { top_up_bonuses: [{ from_fen: 10_000, bonus_fen: 1000 }] })
  await staff.post('coupon/create', { ...coupon, name: 'Welcome', per_customer: 1 })
  await staff.post('coupon/create', { ...coupon, name: 'For points', price_points: 1 })
  await paid(stack, mei, '/api/wallet/top-up', { amount_fen: 15_000 })
  await stack.post('/api/points/check-in', {}, mei)
  const page = await stack.open('app', mei, '#/pages/coupons')

  await test.step('a coupon is claimed once, and points are spent only on a yes', async () => {
    await tap(page, 'Claim')
    await expect(button(page, 'Claimed')).toBeDisabled()
    const { points } = await stack.get('/api/points/balance', {}, mei)
    await tap(page, '1 point')
    await expect(question(page)).toContainText('For points')
    await tap(page, 'Not now')
    expect((await stack.get('/api/points/balance', {}, mei)).points).toBe(points)
  })

  await test.step('Reserve on a room’s page keeps the room', async () => {
    await show(page, 'table?resourceId=ktv-103')
    await tap(page, 'Reserve')
    await page.getByRole('radio', { name: '1 h', exact: true }).click()
    await page.getByRole('radio', { name: '20:00' }).click()
    await tap(page.getByRole('dialog'), 'Reserve')
    const order = await stack.get('/api/order/detail', { order_id: await shownOrderId(page) }, mei)
    expect(order.visit.resource_id).toBe('ktv-103')
  })

  await test.step('nothing is spent until the one tap', async () => {
    await page.getByRole('switch', { name: 'Use my balance' }).click()
    await expect(button(page, 'Pay ¥120.00 from the wallet')).toBeVisible()
    await page.getByRole('radio', { name: 'Welcome' }).click()
    await expect(button(page, 'Pay ¥110.00 from the wallet')).toBeVisible()
    expect(await balance()).toBe(16_000)
    await tap(page, 'Pay ¥110.00 from the wallet')
    await expect(page.getByText('Reserved', { exact: true })).toBeVisible()
    expect(await balance()).toBe(5000)
  })

  await test.step('a question names its order, and does not outlive its page', async () => {
    const order_id = await shownOrderId(page)
    await tap(page, 'Cancel the order')
    await expect(question(page)).toContainText('Wed 6 Jan 20:00')
    await page.goBack()
    await expect(page.getByRole('radio', { name: '20:00' })).toBeDisabled()
    await expect(question(page)).toHaveCount(0)

    await show(page, 'wallet')
    await expect(button(page, /^Payment/)).toHaveText(/¥10.00 of it bonus\s*-¥110.00/)
    const { title } = await stack.get('/api/order/detail', { order_id }, mei)
    await expect(button(page, /^Payment/)).toContainText(title)
    await tap(page, /^Payment/)
    expect(await shownOrderId(page)).toBe(order_id)
    await tapAndConfirm(page, 'Cancel the order', '¥110.00 is refunded. Your coupon comes back.')
    await expect(page.getByText('Cancelled', { exact: true })).toBeVisible()
    expect(await balance()).toBe(16_000)
  })

  await test.step('a top-up that is too large is refused at its field', async () => {
    await show(page, 'wallet')
    await fill(page, 'Amount in yuan', '6000')
    await expect(page.getByRole('alert')).toHaveText('The most is ¥5,000.00.')
    await expect(button(page, 'Top up')).toBeDisabled()
  })

  await test.step('deleting the account lists its obstacles and losses, each with a way there', async () => {
    const open = await reserved(stack, mei, '20:00')
    await show(page, 'delete-account')
    await expect(button(page, 'Delete for good')).toBeDisabled()
    await tap(page, /^An order is open/)
    expect(await shownOrderId(page)).toBe(open)
    await tapAndConfirm(page, 'Cancel the order')
    await expect(page.getByText('Cancelled', { exact: true })).toBeVisible()
    await tap(page, 'Back')
    await expect(button(page, /Welcome/)).toBeVisible()
    await tap(page, /¥150\.00/)
    await tapAndConfirm(page, 'Refund my balance', '¥150.00 goes back', 'You lose ¥10.00 of bonus.')
    await expect(button(page, 'Refund my balance')).toHaveCount(0)
    await stack.post('/dev/clock/advance', { seconds: 60 })
    await tap(page, 'Back')
    await tapAndConfirm(page, 'Delete for good', 'Welcome')
    await page.waitForURL(/#\/(pages\/home)?$/)
  })
})

test('a walk-in takes the time that fits, and its bill, debt and invoice add up', async ({ stack }) => {
  const staff = await administrator(stack)
  const mei = await stack.login('Mei')
  await staff.post('venue/update', { venue_id: 'pool', policy: { reservations: true } })
  await staff.act('order/book', { resource_id: 'pool-2', start: at('13:30'), minutes: 60, cash: true })
  await stack.post('/dev/clock/advance', { to: at('12:09') })
  const page = await stack.open('app', mei, '?resource_id=pool-2')
  const bill = page.getByRole('region', { name: 'Bill' })

  await test.step('a booking is 81 minutes away', async () => {
    const { longest_walk_in_minutes: longest } = await stack.get('/api/table/detail', {
      resource_id: 'pool-2',
    })
    expect(longest).toBeLessThan(60)
    await expect(page.getByRole('radio', { checked: true })).toHaveText(`${longest} min`)
    await tap(page, 'Start now')
    await tapAndConfirm(page, 'Cancel the order', 'Cancelling now is free.')
    await expect(page.getByText('Cancelled', { exact: true })).toBeVisible()
  })

  await show(page, 'table?resourceId=pool-1')
  await page.getByRole('radio', { name: '2 h', exact: true }).click()
  await tap(page, 'Start now')
  const order_id = await shownOrderId(page)

  await test.step('the unpaid bill explains the price, and has a number to quote', async () => {
    await expect(button(page, 'Pay ¥76.00')).toBeVisible()
    await expect(bill).toContainText(/12:09 · 2 h\s*¥56.00\s*Deposit\s*¥20.00/)
    const number = await fact(page, 'Order number').locator('.muted').innerText()
    expect(number.replace(/ /g, '')).toBe(order_id.toUpperCase())
    await staff.act('order/take-cash', { order_id })
  })

  await test.step('an unpaid extension is withdrawn', async () => {
    await tap(page, 'Extend')
    await tap(page, '1 h')
    await expect(button(page, 'Pay ¥28.00')).toBeVisible()
    await tap(page, 'Withdraw the extension')
    await expect(button(page, /^Pay /)).toHaveCount(0)
  })

  await test.step('an extension offers no more than fits before the next booking', async () => {
    const next = await staff.act('order/book', {
      resource_id: 'pool-1',
      start: at('15:30'),
      minutes: 60,
      cash: true,
    })
    const { longest_minutes: longest } = await stack.get('/api/order/quote', { order_id }, mei)
    expect(longest).toBeLessThan(60)
    await tap(page, 'Extend')
    await expect(page.getByRole('dialog')).toContainText(`You can add up to ${longest} min.`)
    await expect(button(page, `${longest} min`)).toBeVisible()
    await expect(button(page, '1 h')).toHaveCount(0)
    await tap(page, 'Close')
    await staff.act('order/cancel', { order_id: next.order_id })
  })

  await test.step('a waiver has its line, and the debt shows on the home page with no countdown', async () => {
    await stack.post('/api/order/keep-playing', { order_id }, mei)
    await staff.act('order/waive', { order_id, amount_fen: 500 })
    await stack.post('/dev/clock/advance', { to: at('15:09') })
    await tapAndConfirm(page, 'Check out', 'The fee is ¥72.00. You will owe ¥16.00.')
    await expect(bill).toContainText(/Waived\s*-¥5.00\s*Total\s*¥72.00\s*Paid\s*¥56.00\s*You owe\s*¥16.00/)
    await expect(page.getByText('Held for')).toHaveCount(0)
    await tap(page, 'Home')
    await expect(page.getByRole('region', { name: 'To pay' })).toContainText('¥16.00')
    await page.getByRole('tab', { name: 'Orders' }).click()
    await page.getByRole('radio', { name: 'To pay' }).click()
    await expect(button(page, /Cancelled/)).toHaveCount(0)
    await tap(page, /¥16.00.*You owe/)
    await staff.act('order/take-cash', { order_id })
  })

  await test.step('an invoice is checked, shown, and changed without losing anything', async () => {
    await expect(fact(page, 'You owe')).toHaveCount(0)
    await tap(page, 'Ask for an invoice')
    await fill(page, 'Made out to', 'Starlight')
    await fill(page, 'Tax number (for a company)', 'abc')
    await fill(page, 'Email (optional)', 'mei@example.com')
    await tap(page, 'Send')
    await expect(page.getByRole('dialog').getByRole('alert')).toContainText('18')
    await fill(page, 'Tax number (for a company)', '91310000MA1K000000')
    await tap(page, 'Send')
    await expect(fact(page, 'Invoice')).toContainText(/Starlight · ¥72.00\s*Asked for/)

    await page.reload()
    await tap(page, 'Change the invoice')
    await expect(page.getByLabel('Email (optional)').locator('input')).toHaveValue('mei@example.com')
    await fill(page, 'Made out to', 'Starlight Ltd')
    await tap(page, 'Send')
    await expect(fact(page, 'Invoice')).toContainText('Starlight Ltd')
    expect((await stack.get('/api/invoice/list', {}, mei)).items).toMatchObject([
      { tax_number: '91310000MA1K000000', email: 'mei@example.com' },
    ])
  })
})
