// Jobs, the mall and games show what is so, and leave a way on.

import { administrator, at, paid } from './app-data'
import { button, fact, fill, question, show, standInShanghai, tap, tapAndConfirm } from './app-steps'
import { expect, test } from './stack'

test('a worker stays online from any page, sees how each job ended, and is paid after dismissal', async ({
  stack,
}) => {
  const staff = await administrator(stack)
  const [mei, zhang] = [await stack.login('Mei'), await stack.login('Zhang', { role: 'worker' })]
  const page = await stack.open('app', zhang)

  async function grabbedJob() {
    const order_id = await paid(stack, mei, '/api/job/create', { category: 'housekeeping' })
    await stack.post('/api/job/grab', { order_id }, zhang)
    return order_id
  }

  await test.step('positions go on after leaving the Jobs screen', async () => {
    await standInShanghai(page)
    await stack.post('/api/worker/offline', {}, zhang)
    await page.clock.install()
    await show(page, 'me')
    await tap(page, 'Jobs')
    await tap(page, 'Go online')
    await expect(page.getByText('You are online')).toBeVisible()
    await tap(page, 'Back')
    await stack.post('/dev/clock/advance', { to: at('12:02') })
    const report = page.waitForResponse('**/api/worker/online')
    await page.clock.fastForward('02:00')
    expect(Date.parse((await (await report).json()).data.online_until)).toBe(Date.parse(at('12:12')))
  })

  await test.step('a job that is cancelled shows so, with the worker’s share of the fee', async () => {
    const order_id = await grabbedJob()
    await show(page, `job?orderId=${order_id}`)
    await expect(page.getByText('On your way')).toBeVisible()
    await stack.post('/api/job/cancel', { order_id, accepted_fee_fen: 2000 }, mei)
    await expect(page.getByRole('main')).toContainText(/Cancelled\s*Your pay\s*¥12.00/)
    await show(page, 'earnings')
    await expect(fact(page, 'Since your last statement')).toContainText('¥12.00')
  })

  const order_id = await grabbedJob()
  const customer = await stack.open('app', mei, `#/pages/order?orderId=${order_id}`)

  await test.step('a dismissed worker still reaches the job that is under way', async () => {
    const { engagements } = await stack.get('/api/worker/profile', {}, zhang)
    await staff.act('worker/review', {
      worker_id: zhang.user_id,
      merchant_id: engagements[0].merchant_id,
      approve: false,
    })
    await show(page, 'me')
    await tap(page, 'Jobs')
    await tap(page, /On your way/)
    await fill(page, 'The customer’s arrival code', await fact(customer, 'Arrival code').innerText())
    await tap(page, 'I have arrived')
  })

  await test.step('an extra says what is wrong with its price, and both see it expire', async () => {
    await tap(page, 'Propose an extra')
    await fill(page, 'What', 'Windows')
    await fill(page, 'Price in yuan', '1.555')
    await expect(page.getByRole('alert')).toContainText('two decimal places')
    await fill(page, 'Price in yuan', '30')
    await tap(page, 'Send')
    await expect(button(customer, 'Decline')).toBeVisible()
    await stack.post('/dev/clock/advance', { to: at('13:00') })
    for (const viewer of [page, customer]) {
      await viewer.reload()
      await expect(fact(viewer, 'Windows')).toContainText('Expired')
    }
  })

  await test.step('both see the verdict on a claim', async () => {
    await tapAndConfirm(page, 'Finish')
    await tap(customer, 'Ask for money back')
    await fill(customer, 'Amount in yuan', '1.555')
    await expect(customer.getByRole('alert')).toContainText('two decimal places')
    await fill(customer, 'Amount in yuan', '40')
    await fill(customer, 'What went wrong', 'The floor is still dirty')
    await tapAndConfirm(customer, 'Send')
    await expect(fact(customer, 'Claim for a refund')).toContainText('In review')
    await staff.act('job/decide-claim', { order_id, amount_fen: 1500 })
    for (const viewer of [page, customer])
      await expect(fact(viewer, 'Claim for a refund')).toContainText('¥40.00 claimed · ¥15.00 refunded')
  })
})

test('a shopper pins an address away from the phone, collects goods, and the owner is paid', async ({
  stack,
}) => {
  const staff = await administrator(stack)
  const mei = await stack.login('Mei')
  const address = async () => (await stack.get('/api/address/list', {}, mei)).items[0]
  await staff.post('shop/update', { shop_id: 'shop-a', delivery: { pickup_address: '8 Market Street' } })
  const page = await stack.open('app', mei, '#/pages/shop?shopId=shop-a')
  const tiles = await standInShanghai(page)
  await tap(page, /^More: /)
  await tap(page, /^Cart/)

  await test.step('the map works with no tiles', async () => {
    await tap(page, /Deliver to/)
    await tap(page, 'Add or change addresses')
    await tap(page, 'Edit')
    await fill(page, 'Street, building and door', '9 River Lane')
    await tap(page, 'Choose on the map')
    await expect(page.getByText('The streets did not load')).toBeVisible()
    await tap(page, 'Where I am')
    await expect(page.getByText('At your phone')).toBeVisible()
    expect(tiles).toContainEqual(expect.stringContaining('x=54881&y=26778&z=16'))

    const map = page.getByRole('application', { name: 'Map' })
    const { width, height } = (await map.boundingBox())!
    await map.click({ position: { x: width / 2 + 150, y: height / 2 } })
    await expect(page.getByText(/^30\d m east of your phone/)).toBeVisible()
    await fill(page, 'Or coordinates from Amap or Tencent Maps', '121.4737，31.2574')
    await expect(page.getByText('3.0 km north of your phone')).toBeVisible()
    await tap(page, 'Use this place')
  })

  await test.step('an edit from another phone is shown before it can be overwritten, and is kept', async () => {
    await stack.post('/api/address/save', { address_id: (await address()).address_id, name: 'Lin Mei' }, mei)
    await tap(page, 'Save')
    await expect(page.getByLabel('Name').locator('input')).toHaveValue('Lin Mei')
    await tap(page, 'Save')
    await expect(page.getByRole('dialog')).toHaveCount(0)
    expect(await address()).toMatchObject({
      name: 'Lin Mei',
      line: '9 River Lane',
      position: { latitude: 31.2574, longitude: 121.4737, system: 'gcj02' },
    })
    await tap(page, 'Back')
    await tap(page, 'Close')
    await expect(button(page, /Deliver to/)).toContainText('9 River Lane')
  })

  const lines = [{ shop_id: 'shop-a', variant_id: 'mop', quantity: 2 }]
  const order_id = await paid(stack, mei, '/api/mall/checkout', { lines, collect_from: ['shop-a'] })
  await staff.post('shop-order/ship', { order_id, shop_id: 'shop-a' })

  await test.step('confirming goods to collect warns first, and a bad amount stops a claim', async () => {
    await show(page, `order?orderId=${order_id}`)
    await tapAndConfirm(page, 'It has arrived', 'The pick-up code stops working')
    await expect(button(page, 'It has arrived')).toHaveCount(0)
    await tap(page, 'Return or refund')
    await page.getByRole('radio', { name: 'Refund only' }).click()
    await tap(page, /^More: /)
    await fill(page, 'Reason', 'One is scratched')
    await fill(page, 'Or a part of its price, in yuan', '1.555')
    await expect(page.getByRole('alert')).toContainText('two decimal places')
    await expect(button(page, 'Send')).toBeDisabled()
  })

  await test.step('the merchant’s owner finds the payout', async () => {
    await staff.post('settings/save', { transfer_scene_id: '1005' })
    const owner = await stack.login('Owner', { grant: { role: 'merchant_owner', merchant_id: 'merchant-a' } })
    await stack.post('/dev/clock/advance', { to: '2027-01-07T12:00:00+08:00' })
    const { statement_id } = await staff.post('statement/issue', {
      earner: { merchant: 'merchant-a' },
      through: '2027-01-06',
    })
    await stack.post('/dev/clock/advance', { seconds: 60 })
    await staff.act('statement/pay', { statement_id, by: 'wechat', recipient_id: owner.user_id })
    await stack.post('/dev/clock/advance', { seconds: 60 })
    const phone = await stack.open('app', owner, '#/pages/me')
    await tap(phone, 'Payouts')
    await expect(button(fact(phone, '¥18.00'), 'Accept')).toBeVisible()
  })
})

test('an errand is priced between the places that were picked, wherever the phone is', async ({ stack }) => {
  const staff = await administrator(stack)
  const mei = await stack.login('Mei')
  await staff.post('category/save', { category_id: 'errand', on_sale: true })
  const page = await stack.open('app', mei, '#/pages/addresses')
  await standInShanghai(page)
  for (const [line, coordinates] of [
    ['1 South Road', '121.4737,31.2304'],
    ['2 North Road', '121.4737,31.2800'],
  ] as const) {
    await tap(page, 'Add an address')
    await fill(page, 'Name', 'Mei')
    await fill(page, 'Mobile number', '13800138000')
    await fill(page, 'District', 'Huangpu')
    await fill(page, 'Street, building and door', line)
    await tap(page, 'Choose on the map')
    await fill(page, 'Or coordinates from Amap or Tencent Maps', coordinates)
    await tap(page, 'Use this place')
    await tap(page, 'Save')
    await expect(page.getByRole('dialog')).toHaveCount(0)
  }

  await show(page, 'service?categoryId=errand')
  await tap(page, /Pick up from/)
  await tap(page.getByRole('dialog'), /South Road/)
  await tap(page, /Address ·/)
  await tap(page.getByRole('dialog'), /North Road/)
  await fill(page, 'What to fetch', 'Keys')
  await tap(page, 'Order')
  // 5.5 km: ¥8 for the first three, and ¥2 for each that is begun.
  await expect(button(page, 'Pay ¥14.00')).toBeVisible()
})

test('players open a table again, may leave until it starts, and keep each other’s scores', async ({
  stack,
}) => {
  const [host, rival] = [await stack.login('Mei'), await stack.login('Ronnie')]
  for (const [who, nickname] of [
    [host, 'Mei'],
    [rival, 'Ronnie'],
  ])
    await stack.post('/api/partner/save', { nickname, is_findable: true }, who)
  const input = { venue_id: 'pool', start: at('14:00'), minutes: 60, headcount: 2, table_type: 'snooker' }
  const { game_id } = await stack.post('/api/game/create', input, host)
  await stack.post('/api/game/apply', { game_id }, rival)
  await stack.post('/api/game/accept', { game_id, player_id: rival.user_id }, host)
  const page = await stack.open('app', host, `#/pages/game?gameId=${game_id}`)

  await tap(page, 'Open a table')
  await tapAndConfirm(page, 'Cancel the order')
  await expect(page.getByText('Cancelled', { exact: true })).toBeVisible()
  await tap(page, 'Back')
  await expect(button(page, 'Open a table')).toBeVisible()

  await paid(stack, host, '/api/game/open-table', { game_id })
  await stack.post('/api/game/confirm', { game_id }, rival)
  const other = await stack.open('app', rival, `#/pages/game?gameId=${game_id}`)
  await tap(other, 'Leave')
  await expect(question(other)).toContainText('Wed 6 Jan 14:00–15:00')
  await stack.post('/dev/clock/advance', { to: at('14:30') })
  await expect(button(other, 'Leave')).toHaveCount(0)

  await page.reload()
  await tap(page, 'Results')
  await stack.post('/api/game/record', { game_id, scores: { [rival.user_id]: 5 } }, rival)
  await button(page, /^More: /)
    .first()
    .click({ clickCount: 3 })
  await tap(page, 'Save')
  await expect(page.getByRole('main')).toContainText(/Score 3[^]*Score 5/)
})
