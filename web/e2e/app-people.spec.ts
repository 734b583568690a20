// Guests, callers and members find what is theirs, and can finish or undo what they start.

import { administrator, at, paid, reserved } from './app-data'
import { button, fact, fill, provePhone, show, tap, tapAndConfirm } from './app-steps'
import { expect, test } from './stack'

test('a guest sees the invitation, accepts it once, and loses the door on being removed', async ({
  stack,
}) => {
  const host = await stack.login('Mei')
  const order_id = await reserved(stack, host, '12:30')
  await stack.post('/dev/clock/advance', { to: '2027-01-06T12:25:00+08:00' })
  const { pass } = await stack.get('/api/guest/invite', { order_id }, host)
  const { name } = await stack.get('/api/venue/detail', { venue_id: 'ktv' })
  const page = await stack.open('app', null, `?guest_pass=${pass}`)

  await test.step('the notch covers nothing', async () => {
    const browser = await page.context().newCDPSession(page)
    await browser.send('Emulation.setSafeAreaInsetsOverride', { insets: { top: 47 } })
    await expect(page.getByRole('heading')).toHaveText('Invitation')
    for (const part of [page.getByRole('heading'), button(page, 'Back')])
      expect((await part.boundingBox())!.y).toBe(47)
  })

  await expect(page.getByRole('main')).toContainText(name)
  await expect(page.getByRole('main')).toContainText('Wed 6 Jan 12:30–14:30')
  await tap(page, 'Join as a guest')
  await provePhone(stack, page, '13800138000')
  await tap(page, 'Sign in')
  await expect(button(page, 'Open the door')).toBeVisible()

  // Any sooner, and a refresh could take the button away before the tap.
  const revokeDuring = (path: string) =>
    page.route(`**${path}`, async (route) => {
      await stack.post('/api/guest/revoke', { order_id }, host)
      await route.continue()
    })

  await revokeDuring('/api/door/open')
  await tap(page, 'Open the door')
  expect((await page.getByRole('status').boundingBox())!.y).toBeGreaterThan(47)
  await expect(button(page, 'Open the door')).toHaveCount(0)

  await test.step('a refused refresh gives its reason, and the Chinese has no English', async () => {
    const fresh = await stack.get('/api/guest/invite', { order_id }, host)
    await page.evaluate(() => localStorage.setItem('nightdesk.language', 'zh'))
    await show(page, `guest?pass=${fresh.pass}`)
    await expect(button(page, '接受邀请')).toBeVisible()
    await revokeDuring('/api/guest/join')
    await tap(page, '接受邀请')
    await expect(page.getByRole('alert')).toHaveText(/^[^A-Za-z]+$/)
    await expect(page.getByRole('alert')).not.toContainText('网络异常')
    await show(page, `order?orderId=${order_id}`)
    await expect(page.getByRole('alert')).toContainText('未找到对应的订单。')
  })

  await test.step('only a request that gets no answer is called a network fault', async () => {
    await page.route('**/api/order/detail*', (route) => route.abort())
    await tap(page, '重试')
    await expect(page.getByRole('alert')).toContainText('网络异常')
  })
})

test('a caller links their phone, finds what staff made for them, and runs a business', async ({ stack }) => {
  const staff = await administrator(stack)
  const phone = '13900000001'
  const { order_id } = await staff.act('order/book', {
    resource_id: 'ktv-101',
    start: at('13:00'),
    minutes: 60,
    phone,
  })
  await staff.act('pass/grant', { venue_id: 'gym', phone, name: 'Gift', credits: 8, valid_days: 30 })
  const page = await stack.open('app', await stack.login('Mei'), '#/pages/settings')

  await test.step('the two accounts become one', async () => {
    await tap(page, /^Mobile number/)
    await provePhone(stack, page, phone)
    await tap(page.getByRole('dialog'), 'Save')
    await expect(page.getByRole('status')).toContainText('Your two accounts are now one')
    await stack.post('/dev/clock/advance', { seconds: 60 })
    await show(page, 'passes')
    await expect(fact(page, 'Gift')).toContainText('8 / 8')
  })

  await test.step('an order that staff made is declined for nothing', async () => {
    await show(page, `order?orderId=${order_id}`)
    await expect(page.getByText('Staff made this order for you')).toBeVisible()
    await tapAndConfirm(page, 'Decline the order', 'Cancelling now is free.')
    await expect(page.getByText('Cancelled', { exact: true })).toBeVisible()
  })

  await test.step('an approved merchant sets a password for the console', async () => {
    const session = JSON.parse((await page.evaluate(() => localStorage.getItem('nightdesk.app.session')))!)
    const application = {
      name: 'Walkies',
      contact_name: 'Mei',
      contact_phone: phone,
      licence_number: '91310000MA1K000000',
    }
    await stack.post('/api/merchant/apply', application, session)
    await staff.act('merchant/review', { user_id: session.user_id, approve: true })
    await show(page, 'me')
    await tap(page, 'Console password')
    await fill(page, 'User name', 'walkies')
    await fill(page, 'New password', 'a long enough password')
    await provePhone(stack, page, phone)
    await tap(page, 'Save')
    await expect(page.getByRole('status')).toContainText('sign in to the console as walkies')
    const login = { username: 'walkies', password: 'a long enough password', device_id: 'laptop' }
    expect((await stack.post('/api/admin/auth/login', login)).user_id).toBe(session.user_id)
  })
})

test('a member is warned of missing credits, cancels training, and clears a long inbox', async ({
  stack,
}) => {
  const staff = await administrator(stack)
  const [first, lan] = [await stack.login('Mei', { credits: 1 }), await stack.login('Lan')]
  const course = { name: 'Reformer', minutes: 45, capacity: 1, credits: 1 }
  const { class_id } = await staff.post('class/create', { venue_id: 'gym', start: at('17:00'), course })
  await stack.post('/api/class/book', { class_id }, first)
  const page = await stack.open('app', lan, `#/pages/class?classId=${class_id}`)

  await test.step('the offer waits while they get a pass', async () => {
    await tapAndConfirm(page, 'Join the waitlist', 'The seat takes 1 credit, and you have 0.')
    await expect(button(page, 'Buy a pass')).toBeVisible()
    await stack.post('/api/class/cancel', { class_id }, first)
    await tap(page, 'Accept the seat')
    await expect(page.getByRole('status')).toContainText('too few')
    const [{ product_id }] = (await stack.get('/api/pass/products', { venue_id: 'gym' })).items
    await paid(stack, lan, '/api/pass/buy', { venue_id: 'gym', product_id })
    await tap(page, 'Accept the seat')
    await expect(page.getByText('Booked', { exact: true })).toBeVisible()
  })

  await test.step('booked training opens, and can be cancelled', async () => {
    const coach = await stack.login('Wang', { grant: { role: 'coach', venue_id: 'gym' } })
    const training = {
      name: 'Strength',
      minutes: 60,
      credits: 2,
      hours: { weekly: [{ from: '10:00', to: '20:00' }] },
    }
    await staff.post('coach/set', { venue_id: 'gym', coach_id: coach.user_id, name: 'Wang', training })
    await show(page, `training?venue=gym&coach=${coach.user_id}`)
    await page.getByRole('radio', { name: 'Sat 9 Jan' }).click()
    await page.getByRole('radio', { name: '10:00' }).click()
    await tap(page, 'Book')
    await tapAndConfirm(page, 'Cancel the booking', 'Strength', 'You get 2 credits back.')
    await expect.poll(async () => (await stack.get('/api/pass/balance', {}, lan)).credits).toBe(9)
  })

  await test.step('Mark as read reaches messages that are not loaded', async () => {
    const unread = async () => (await stack.get('/api/inbox/list', {}, lan)).unread
    await page.route('**/api/inbox/list', (route) =>
      route.continue({ url: `${route.request().url()}?limit=1` }),
    )
    await show(page, 'inbox')
    await expect(button(page, 'Show more')).toBeVisible()
    expect(await unread()).toBeGreaterThan(1)
    await tap(page, 'Mark as read')
    await expect.poll(unread).toBe(0)
  })
})
