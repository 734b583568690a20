import { at } from './app-data'
import { button, fact, fill, pay, shownOrderId, tap, tapAndConfirm } from './app-steps'
import { expect, test } from './stack'

test('a member joins a waitlist and accepts the seat that comes free', async ({ stack }) => {
  const course = { name: 'Reformer', minutes: 45, capacity: 1, credits: 1 }
  const { class_id } = await stack.post(
    '/api/admin/class/create',
    { venue_id: 'gym', start: at('17:00'), course },
    await stack.login('Admin', { role: 'admin' }),
  )
  const [first, second] = [await stack.login('Mei', { credits: 1 }), await stack.login('Lan', { credits: 3 })]
  await stack.post('/api/class/book', { class_id }, first)

  const page = await stack.open('app', second, '?venue_id=gym')
  await tap(page, 'Classes and training')
  await tap(page, /17:00 Reformer.*Full/)
  await tap(page, 'Join the waitlist')
  await expect(page.getByText('You are number 1 in line')).toBeVisible()

  await stack.post('/api/class/cancel', { class_id }, first)
  await tap(page, 'Accept the seat')
  await expect(page.getByText('Booked', { exact: true })).toBeVisible()
  expect((await stack.get('/api/pass/balance', {}, second)).credits).toBe(2)
})

test('two workers grab one job: one is told, and the other does it', async ({ stack }) => {
  const workers = []
  for (const name of ['Zhang', 'Zhao']) {
    const page = await stack.open('app', await stack.login(name, { role: 'worker' }), '#/pages/work')
    await expect(page.getByText('No jobs near you')).toBeVisible()
    workers.push(page)
  }
  const customer = await stack.open('app', await stack.login('Mei'), '#/pages/services')
  await tap(customer, /^Housekeeping/)
  await tap(customer, 'Order')
  await pay(customer)

  // Neither request leaves until both workers have tapped.
  let tapped = 0
  let release = () => {}
  const bothTapped = new Promise<void>((resolve) => (release = resolve))
  await Promise.all(
    workers.map(async (page) => {
      await page.route('**/api/job/grab', async (route) => {
        if (++tapped === 2) release()
        await bothTapped
        await route.continue()
      })
      await tap(page, 'Grab')
    }),
  )
  const winner = await Promise.any(workers.map((page) => page.waitForURL(/pages\/job/).then(() => page)))
  const loser = workers.find((page) => page !== winner)!
  await expect(loser.getByRole('status')).toContainText('That job is taken')
  await expect(button(loser, 'Grab')).toHaveCount(0)

  await fill(winner, 'The customer’s arrival code', await fact(customer, 'Arrival code').innerText())
  await tap(winner, 'I have arrived')
  await tapAndConfirm(winner, 'Finish')
  await tap(customer, 'Accept and rate')
  await expect(customer.getByText('Completed', { exact: true })).toBeVisible()
})

test('a customer buys from two shops and returns one item', async ({ stack }) => {
  const admin = await stack.login('Admin', { role: 'admin' })
  const { items: shops } = await stack.get('/api/mall/shops')
  const page = await stack.open('app', await stack.login('Mei'))
  await tap(page, 'Mall')
  for (const [index, taps] of [2, 1].entries()) {
    await page.getByRole('button', { name: shops[index].name }).click()
    await button(page, /^More: /).click({ clickCount: taps })
    await tap(page, 'Back')
  }
  await tap(page, 'Cart (3) · ¥25.00')
  await tap(page, 'Check out')
  await pay(page)
  const order_id = await shownOrderId(page)

  const shop = (path: string, input: object) =>
    stack.post(`/api/admin/shop-order/${path}`, { order_id, shop_id: 'shop-a', ...input }, admin)
  const part = page.getByRole('region', { name: shops[0].name })
  await shop('ship', { tracking: { carrier: 'SF', number: 'SF100' } })
  await tapAndConfirm(page, 'It has arrived', shops[0].name)
  await tap(part, 'Return or refund')
  await tap(part, /^More: /)
  await fill(part, 'Reason', 'The handle is cracked')
  await tap(part, 'Send')
  await expect(part).toContainText('Waiting for the shop')

  await shop('answer-claim', { answer: 'ask_for_goods', reason: 'Please send it back' })
  await fill(part, 'Carrier', 'SF')
  await fill(part, 'Tracking number', 'SF200')
  await tap(part, 'I have sent it back')
  await expect(part).toContainText('On its way back')
  await shop('answer-claim', { answer: 'refund', reason: 'Received' })
  await expect(fact(page, 'Refunded')).toContainText('¥10.00')
  await expect(page.getByRole('region', { name: shops[1].name })).toContainText('To ship')
  expect(await stack.get('/dev/gateway', { order_id })).toMatchObject({ paid_fen: 2500, refunded_fen: 1000 })
})
