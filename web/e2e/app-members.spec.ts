import { administrator, at, reserved, uploadedImage } from './app-data'
import { button, fact, fill, pay, provePhone, show, tap } from './app-steps'
import { expect, test } from './stack'

const RULES = 'No <b>smoking</b>.'

test('a member claims a balance, pays with it, tops it up, and is then banned', async ({ stack }) => {
  const staff = await administrator(stack)
  const top_up_bonuses = [{ from_fen: 20_000, bonus_fen: 3000 }]
  await staff.post('merchant/save-settings', { merchant_id: 'demo', top_up_bonuses })
  await staff.post('member/top-up', { venue_id: 'ktv', phone: '13800138000', amount_fen: 50_000 })
  await staff.post('venue/update', { venue_id: 'pool', profile: { house_rules: RULES } })

  const page = await stack.open('app', await stack.login('Mei'))
  await tap(page, 'Claim your balance')
  await provePhone(stack, page, '13800138000')
  await tap(page, 'Claim')
  await expect(page.getByRole('region', { name: 'Balances at merchants' })).toContainText('¥530.00')

  await show(page, 'table?resourceId=pool-1')
  await tap(page, 'Start now')
  await expect(page.getByRole('region', { name: 'House rules' })).toContainText(RULES)
  await expect(page.getByRole('switch', { name: 'Use my balance' })).toBeChecked()
  await tap(page, /^Pay ¥[\d.]+ from your balance$/)
  await expect(fact(page, 'Of that, from your balance')).toContainText('¥')

  await show(page, 'venue?venueId=ktv')
  await tap(page, /^Your balance here/)
  await expect(page.getByText('+¥530.00')).toBeVisible()
  await page.getByRole('radio', { name: '¥200.00 +¥30.00' }).click()
  await tap(page, 'Top up')
  await pay(page)

  const [{ user_id }] = (await staff.get('member/list', { venue_id: 'ktv', search: '8000' })).items
  await staff.act('customer/ban', { venue_id: 'ktv', user_id, banned: true })
  await show(page, 'table?resourceId=pool-2')
  await tap(page, 'Start now')
  await expect(page.getByRole('dialog')).toContainText('This merchant does not serve you')
})

test('a visit shows the Wi-Fi, and a charge for damage that can be disputed', async ({ stack }) => {
  const [staff, mei] = [await administrator(stack), await stack.login('Mei')]
  const wifi = { network: 'Starlight', password: 'sing-along' }
  await staff.post('venue/update', { venue_id: 'ktv', profile: { wifi } })
  const order_id = await reserved(stack, mei, '12:30')
  await stack.post('/dev/clock/advance', { to: at('13:00') })
  const page = await stack.open('app', mei, `#/pages/order?orderId=${order_id}`)
  await expect(fact(page, 'Wi-Fi Starlight')).toContainText('sing-along')

  await stack.post('/api/order/checkout', { order_id }, mei)
  const photos = [await uploadedImage(stack, { venue_id: 'ktv' })]
  await staff.post('order/charge-damage', {
    order_id,
    amount_fen: 30_000,
    description: 'A microphone',
    photos,
  })
  const charge = page.getByRole('region', { name: 'Charge for damage' })
  await expect(charge).toContainText('A microphone')
  await expect(charge.locator('img')).toHaveCount(1)
  await expect(fact(page, 'Damage')).toContainText('¥300.00')
  await expect(page.getByText('You can book again once')).toBeVisible()

  await tap(page, 'Dispute this charge')
  await fill(page, 'What happened', 'It was broken already')
  await tap(page, 'Send')
  await expect(charge).toContainText(/With the platform.*It was broken already/)
  await expect(button(page, 'Dispute this charge')).toHaveCount(0)
  await expect(page.getByText('You can book again once')).toHaveCount(0)
})

test('the app takes the deployment’s brand, drops what is off, and opens on an only venue', async ({
  stack,
}) => {
  const staff = await administrator(stack)
  await staff.post('settings/save', {
    brand: { name: 'Starlight', colour: '#ffeb3b', logo_id: await uploadedImage(stack) },
    businesses: { classes: false, services: false, mall: false, partners: false },
  })
  const profile = { photos: [await uploadedImage(stack, { venue_id: 'ktv' })], directions: 'Take lift B' }
  await staff.post('venue/update', { venue_id: 'ktv', profile })

  const page = await stack.open('app', await stack.login('Mei'))
  await expect(page).toHaveTitle('Starlight')
  await expect(page.getByRole('button', { name: /KTV/ }).locator('img')).toHaveCount(1)
  await expect(page.getByRole('img', { name: 'Starlight' })).toBeVisible()
  await expect(button(page, 'Claim your balance')).toHaveCSS('background-color', 'rgb(255, 235, 59)')
  await expect(button(page, 'Claim your balance')).toHaveCSS('color', 'rgb(0, 0, 0)')
  await expect(page.getByRole('tab')).toHaveText(['Home', 'Orders', 'Inbox', 'Me'])
  await expect(button(page, /^(Services|Mall|My classes)$/)).toHaveCount(0)

  // The demo has three venues, and none can be removed.
  const data = { ...(await stack.get('/api/platform/detail')), only_venue_id: 'ktv' }
  await page.route('**/api/platform/detail', (route) => route.fulfill({ json: { code: 0, data } }))
  await page.reload()
  await expect(page.getByText('Take lift B')).toBeVisible()
  await expect(button(page, 'Reserve')).toBeVisible()
})
