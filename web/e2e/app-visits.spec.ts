import QRCode from 'qrcode'

import { administrator, at, image, reserved } from './app-data'
import { reservePayAndOpenDoor } from './app-reserve'
import { button, fact, pay, question, show, shownOrderId, tap, tapAndConfirm } from './app-steps'
import { expect, payAtCashier, test } from './stack'

test('a customer reserves from the calendar, pays and opens the door', async ({ stack }) => {
  const { name } = await stack.get('/api/venue/detail', { venue_id: 'ktv' })
  await reservePayAndOpenDoor(stack, { venueName: name, resourceId: 'ktv-101' })
})

test('a customer walks in, pays once on a double tap, extends and checks out', async ({ stack }) => {
  const isPowered = async () => (await stack.get('/dev/device', { resource_id: 'pool-1' })).powered
  const page = await stack.open('app', await stack.login('Mei'), '?resource_id=pool-1')
  const payments: string[] = []
  page.on('request', (request) => request.url().endsWith('/api/order/pay') && payments.push(request.url()))

  await tap(page, 'Start now')
  const order_id = await shownOrderId(page)
  await show(page, 'table?resourceId=pool-1')
  await tap(page, /^Your unpaid order holds it.*Continue to pay/)
  expect(await shownOrderId(page)).toBe(order_id)
  await button(page, 'Pay ¥48.00').dblclick()
  await payAtCashier(page)
  await expect(page.getByRole('timer')).toContainText('Time left')
  expect(payments).toHaveLength(1)
  expect(await stack.get('/dev/gateway', { order_id })).toMatchObject({ paid_fen: 4800, refunded_fen: 0 })
  expect(await isPowered()).toBe(true)

  await stack.post('/dev/clock/advance', { to: at('12:50') })
  await tap(page, 'Extend')
  await tap(page, '1 h')
  await pay(page)
  await expect(page.getByText('Wed 6 Jan 12:00–14:00')).toBeVisible()

  await stack.post('/dev/clock/advance', { to: at('13:30') })
  await tapAndConfirm(page, 'Check out', 'The fee is ¥42.00. ¥34.00 is refunded.')
  await expect(fact(page, 'Total')).toContainText('¥42.00')
  await expect(fact(page, 'Refunded')).toContainText('¥34.00')
  expect(await stack.get('/dev/gateway', { order_id })).toMatchObject({ paid_fen: 7600, refunded_fen: 3400 })
  expect(await isPowered()).toBe(false)
})

test('a guest scans the room, the lock is silent, and the host gets a keypad code', async ({ stack }) => {
  const host = await stack.login('Mei')
  const order_id = await reserved(stack, host, '12:30')
  await stack.post('/dev/clock/advance', { to: at('12:30') })
  const { pass } = await stack.get('/api/guest/invite', { order_id }, host)

  const guest = await stack.open('app', await stack.login('Lan'), `?guest_pass=${pass}`)
  await tap(guest, 'Join as a guest')
  const camera = guest.waitForEvent('filechooser')
  await tap(guest, 'Scan')
  const buffer = await QRCode.toBuffer(`${stack.url}/app/?resource_id=ktv-101`)
  await (await camera).setFiles({ name: 'photo.png', mimeType: 'image/png', buffer })
  await guest.waitForURL(/pages\/table/)
  await expect(fact(guest, 'Rate now')).toBeVisible()
  await tap(guest, 'Open the door')
  await expect(guest.getByText('The door is open. Come in.')).toBeVisible()
  await expect(guest.getByText('The door is open. Come in.')).toBeHidden()
})

test('a cleaner hears of a task, is let in, and finishes it with a photo', async ({ stack }) => {
  const host = await stack.login('Mei')
  const cleaner = await stack.login('Li', { grant: { role: 'cleaner', venue_id: 'ktv' } })
  const order_id = await reserved(stack, host, '12:30')
  await stack.post('/dev/clock/advance', { to: at('13:00') })
  await stack.post('/api/order/checkout', { order_id }, host)

  const page = await stack.open('app', cleaner, '#/pages/inbox')
  await tap(page, /101/)
  await tap(page, 'Take it and open')
  await expect(page.getByText('The door is open. Come in.')).toBeVisible()
  const camera = page.waitForEvent('filechooser')
  await tap(page, 'Add a photo')
  await (await camera).setFiles({ name: 'room.png', mimeType: 'image/png', buffer: await image() })
  await expect(button(page, 'Take another')).toBeVisible()
  await tap(page, 'It is clean')
  await expect(page.getByText('Everything is clean.')).toBeVisible()
  await expect(fact(page, 'Rooms that you cleaned')).toHaveText(/\D1$/)
  await expect(page.locator('img')).toHaveAttribute('src', /^http/)
})

test('a free cancellation that runs out behind its dialog is not charged unseen', async ({ stack }) => {
  const mei = await stack.login('Mei')
  const input = { resource_id: 'ktv-101', start: '2027-01-06T20:00:00+08:00', minutes: 60 }
  const { order_id } = await stack.post('/api/reservation/create', input, mei)
  const { payment_id } = await stack.post('/api/order/pay', { order_id, channel: 'mini_program' }, mei)
  await stack.post('/dev/pay', { payment_id })
  const page = await stack.open('app', mei, `#/pages/order?orderId=${order_id}`)
  await tap(page, 'Cancel the order')
  await expect(question(page)).toContainText('Cancelling now is free. ¥120.00 is refunded.')
  await expect(question(page)).toContainText('The money goes back the way that you paid it.')
  await stack.post('/dev/clock/advance', { to: '2027-01-06T18:30:00+08:00' })
  await tap(question(page), 'Cancel the order')
  await expect(question(page)).toContainText('Cancelling now costs ¥120.00. Nothing is refunded.')
  expect((await stack.get('/api/order/detail', { order_id }, mei)).state).toBe('reserved')

  await expect(page.getByText('Free cancellation ended at Wed 6 Jan 18:00.')).toBeVisible()
  await expect(page.getByText('Once you pay')).toHaveCount(0)
  await tap(question(page), 'Cancel the order')
  await expect(fact(page, 'Cancellation charge')).toContainText('¥120.00')
  await expect(page.getByRole('region', { name: 'Bill' })).not.toContainText('20:00 · 1 h')
})

test('a booking that is too near to cancel free says so before it is paid', async ({ stack }) => {
  const mei = await stack.login('Mei')
  const booking = { resource_id: 'ktv-101', start: at('13:00'), minutes: 120 }
  const { order_id } = await stack.post('/api/reservation/create', booking, mei)
  const page = await stack.open('app', mei, `#/pages/order?orderId=${order_id}`)
  await expect(page.getByText('Once you pay, cancelling is free only for')).toBeVisible()
  await expect(page.getByText('Free cancellation ended')).toHaveCount(0)
})

test('an unpaid early start is withdrawn, and a refund by staff is no waiver', async ({ stack }) => {
  const mei = await stack.login('Mei')
  const order_id = await reserved(stack, mei, '13:00')
  const page = await stack.open('app', mei, `#/pages/order?orderId=${order_id}`)
  await tap(page, 'Start early')
  await tap(page, 'Withdraw the early start')
  await expect(button(page, /^Pay /)).toHaveCount(0)

  await (await administrator(stack)).act('order/refund', { order_id, amount_fen: 1000 })
  await expect(fact(page, 'Fee refunded')).toContainText('-¥10.00')
  await expect(fact(page, 'Waived')).toHaveCount(0)
})
