// What customers and staff do when a room fails or plans change.

import { at, doorOf, reserved } from './app-data'
import { button, fact, pay, show, tap, tapAndConfirm } from './app-steps'
import * as ui from './console-ui'
import { expect, test } from './stack'

test('a customer at a dead lock gets a code, and then another room', async ({ stack }) => {
  const host = await stack.login('Mei')
  const order_id = await reserved(stack, host, '12:30')
  await stack.post('/dev/clock/advance', { to: at('12:30') })
  const page = await stack.open('app', host)
  await show(page, `order?orderId=${order_id}`)
  await expect(page.getByText(/Keypad code for the door: \d{8}/)).toBeVisible()

  await stack.post('/dev/device/network', { device_id: await doorOf(stack, host), connected: false })
  await tap(page, 'Open the door')
  await expect(page.getByText('The door has not answered yet')).toBeVisible()
  await stack.post('/dev/clock/advance', { seconds: 15 })
  await expect(page.getByText(/Type \d{8} on the lock/)).toBeVisible()
  await expect(button(page, /^Ring the venue/)).toBeVisible()

  await tap(page, "I still can't get in")
  await expect(page.getByText('¥120.00 is refunded.')).toBeVisible()
  await tap(page, 'Move there')
  await expect(page.getByText('The lock is not answering.')).toBeHidden()
  await tap(page, 'Open the door')
  await expect(page.getByText('The door is open. Come in.')).toBeVisible()
  expect((await stack.get('/dev/device', { resource_id: 'ktv-102' })).powered).toBe(true)
})

test('a customer reschedules and pays the difference, and takes a room from now', async ({ stack }) => {
  const host = await stack.login('Mei')
  const order_id = await reserved(stack, host, '20:00')
  const page = await stack.open('app', host)
  await show(page, `order?orderId=${order_id}`)
  await tap(page, 'Reschedule')
  await page.getByRole('radio', { name: '3 h', exact: true }).click()
  await page.getByRole('radio', { name: /^20:30/ }).click()
  await tapAndConfirm(page, 'Move here', '¥120.00 more')
  await expect(button(page, 'Keep the old booking')).toBeVisible()
  await pay(page)
  await expect(page.getByText('Wed 6 Jan 20:30–23:30')).toBeVisible()

  await show(page, 'table?resourceId=ktv-102')
  await tap(page, 'From now')
  await tap(fact(page, '包厢 102'), 'Reserve')
  await expect(page.getByText(/Wed 6 Jan 12:0\d–13:0\d/)).toBeVisible()
})

test('before a room goes off sale, the owner sees its bookings and moves them', async ({ stack }) => {
  const host = await stack.login('Mei')
  const order_id = await reserved(stack, host, '20:00')
  const page = await ui.openAs(stack, 'olive', ui.OWNER, '/resources?place=venue ktv')
  const takeOffSale = () => ui.button(ui.row(page, '包厢 101'), 'Take off sale').click()
  await takeOffSale()
  await expect(ui.dialog(page)).toContainText('¥240.00')
  await ui.button(ui.dialog(page), 'Back').click()
  await expect(ui.toast(page, 'Nothing was changed')).toBeVisible()

  await takeOffSale()
  await ui.choose(page, 'What becomes of them', 'Move them to a room that is at least as good')
  await ui.submit(page, 'Make the change')
  const room = async () => (await stack.get('/api/order/detail', { order_id }, host)).visit.resource_id
  await expect.poll(room).toBe('ktv-102')
})

test('staff take on a call for help, and look up whom to ring', async ({ stack }) => {
  const host = await stack.login('Mei')
  const order_id = await reserved(stack, host, '12:30')
  await stack.post('/dev/clock/advance', { to: at('12:30') })
  await stack.post('/api/order/help', { order_id }, host)
  const page = await ui.openAs(stack, 'olive', ui.OWNER, '/cases')
  await ui.button(page, 'I am on it').click()
  await expect(page.getByText('olive is on it')).toBeVisible()
  await ui.button(page, 'I am on it').waitFor({ state: 'hidden' })
  await ui.button(page, "Customer's phone").click()
  await ui.submit(page, "Customer's phone", { Reason: 'To ring them' })
  await expect(ui.dialog(page)).toContainText('They have linked no phone.')
})
