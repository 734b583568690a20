import { readFile } from 'node:fs/promises'

import type { Page } from '@playwright/test'

import { reservePayAndOpenDoor } from './app-reserve'
import { setUpVenue } from './console-set-up'
import { approveReturn, shipOrder } from './console-shop'
import { buy, buyMop, walkIn } from './console-trade'
import { ADMINISTRATOR, button, choose, dialog, field, openAs, OWNER, row, submit } from './console-ui'
import { DESKTOP, expect, PHONE, test } from './stack'

const MARKUP = '<img src=x onerror=alert(1)>'

async function menuOf(page: Page) {
  await expect(page.getByRole('navigation')).toBeVisible()
  const links = page.getByRole('menubar').locator('a')
  return links.evaluateAll((links) => links.map((link) => link.getAttribute('href')?.slice(1) ?? ''))
}

test('an owner sets up a venue, a customer reserves, pays and enters, and the invited manager joins', async ({
  stack,
}) => {
  const { venueId, resourceId, venueName, invitationUrl } = await setUpVenue(stack)
  const venue = await stack.get('/api/venue/detail', { venue_id: venueId })
  expect(venue.prices).toMatchObject({ fallback_hourly_fen: 5000, bands: [{ hourly_fen: 10000 }] })
  await (await reservePayAndOpenDoor(stack, { venueName, resourceId })).close()

  const page = await stack.open('console', null, new URL(invitationUrl).hash, PHONE)
  await field(page, 'Your name').fill('Mei')
  await field(page, 'User name').fill('mei')
  await field(page, 'Password').fill('a long password')
  await button(page, 'Join').click()
  await expect(page.getByRole('banner')).toContainText(venueName)

  await button(page.getByRole('article', { name: 'Room 201' }), 'Open door').click()
  await button(page, 'The customer asked').click()
  await submit(page, 'Open door')
  expect((await stack.get('/dev/device', { resource_id: resourceId })).unlocks).toBe(2)

  await button(page, 'Menu').click()
  await page.getByRole('link', { name: 'Mei' }).click()
  await button(page, 'Sign out').click()
  await field(page, 'User name').fill('mei')
  await field(page, 'Password').fill('a wrong password')
  await button(page, 'Sign in').click()
  await expect(page.getByText('The sign-in details are wrong')).toBeVisible()
  await field(page, 'Password').fill('a long password')
  await button(page, 'Sign in').click()
  await expect(page.getByText(`Manager · ${venueName}`)).toBeVisible()
})

test('a bill that differs opens a case, which the platform resolves', async ({ stack }) => {
  await buyMop(stack, await stack.login('ada'))
  await stack.post('/dev/clock/advance', { to: '2027-01-07T11:00:00+08:00' })
  const { csv } = await stack.get('/dev/bill', { date: '2027-01-06' })

  const page = await openAs(stack, 'root', ADMINISTRATOR, '/reconciliation')
  await button(row(page, 'Wed 6 Jan'), 'Run again').click()
  const buffer = Buffer.from(csv.replaceAll('`10.00', '`10.01'))
  await field(page, 'Bill').setInputFiles({ name: 'bill.csv', mimeType: 'text/csv', buffer })
  await expect(button(page, 'Remove')).toBeEnabled()
  await submit(page, 'Run again')
  await page.getByRole('link', { name: '1 found' }).click()

  await button(row(page, '¥10.01 in the bill and ¥10.00 in our books'), 'Resolve').click()
  await button(dialog(page), 'Resolve').click()
  await expect(dialog(page)).toContainText('Required')
  await submit(page, 'Resolve', { 'What was done': 'The portal agrees with our books' })
  await expect(page.getByText('Nothing needs you')).toBeVisible()
  await page.getByRole('tab', { name: 'Resolved' }).click()
  await expect(row(page, 'The portal agrees with our books')).toContainText('root · Thu 7 Jan 11:00')
})

test('from a phone, a manager gives time, checks a table out and refunds once', async ({ stack }) => {
  const orderId = await walkIn(stack, await stack.login('ada'), 'pool-1')
  await stack.post('/dev/clock/advance', { seconds: 1800 })
  const manager = { role: 'venue_manager', venue_id: 'pool' }
  const page = await openAs(stack, 'max', manager, '/floor', PHONE)
  const table = page.getByRole('article').filter({ hasText: 'ada' })

  await button(table, 'Extend').click()
  await choose(page, 'Paid by', 'Nobody: it is a gift')
  await field(page, 'Extra time').fill('20')
  await submit(page, 'Give 20 min', { Reason: 'A broken cue' })
  await expect(table).toContainText(/(50:0|49:\d)\d\s+left/)

  await table.getByRole('heading').click()
  await expect(dialog(page)).toContainText('Wed 6 Jan 12:00–13:20')
  await button(dialog(page), 'Check out').click()
  await submit(page, 'Check out', { Reason: 'They have left' })
  expect((await stack.get('/dev/device', { resource_id: 'pool-1' })).powered).toBe(false)

  const before = await stack.get('/dev/gateway', { order_id: orderId })
  await page.goto(`${stack.url}/console/#/orders/${orderId}`)
  await button(page, 'Refund').click()
  await field(page, 'Amount').fill('5.5')
  await field(page, 'Reason').fill('Goodwill')
  await button(page, 'Refund ¥5.50').dblclick()
  await expect(row(page, '¥5.50').first()).toBeVisible()
  expect((await stack.get('/dev/gateway', { order_id: orderId })).refunded_fen).toBe(
    before.refunded_fen + 550,
  )

  await page.goto(`${stack.url}/console/#/audit`)
  await expect(row(page, 'A broken cue')).toContainText('Order: extended')
})

test('a shop ships an order and refunds its return', async ({ stack }) => {
  const ada = await stack.login('ada')
  const order_id = await buyMop(stack, ada)
  await shipOrder(stack, 'merchant-a')
  const claim = {
    order_id,
    shop_id: 'shop-a',
    kind: 'return',
    lines: [{ variant_id: 'mop', quantity: 1 }],
    reason: 'Too short',
  }
  await stack.post('/api/mall/claim', claim, ada)
  await approveReturn(stack, 'merchant-a', '¥10.00')
  expect((await stack.get('/dev/gateway', { order_id })).refunded_fen).toBe(1000)
})

test('each role sees only its own, and markup in a name stays text', async ({ stack }) => {
  const customer = await stack.login(MARKUP)
  const order_id = await walkIn(stack, customer, 'pool-1')

  const manager = await openAs(stack, 'max', { role: 'venue_manager', venue_id: 'pool' })
  await expect(manager.getByRole('article').filter({ hasText: MARKUP })).toBeVisible()
  await expect(manager.getByRole('main').locator('img')).toHaveCount(0)
  await expect(field(manager, 'Place')).toHaveCount(0)
  const menu = await menuOf(manager)
  expect(menu).toEqual(expect.arrayContaining(['/floor', '/prices', '/reports', '/staff']))
  for (const path of ['/set-up', '/ledger', '/statements', '/coupons', '/reviews'])
    expect(menu).not.toContain(path)
  await manager.goto(`${stack.url}/console/#/ledger`)
  await expect(manager.getByText('Your role does not include this page.')).toBeVisible()

  const coach = await openAs(stack, 'cora', { role: 'coach', venue_id: 'gym' })
  expect(await menuOf(coach)).toEqual(['/timetable', '/coaches'])
  await expect(coach.getByText('No classes in these seven days.')).toBeVisible()
  await expect(button(coach, 'Add a class')).toHaveCount(0)

  await stack.post('/api/order/checkout', { order_id }, customer)
  const cleaner = await openAs(stack, 'cleo', { role: 'cleaner', venue_id: 'pool' })
  expect(await menuOf(cleaner)).toEqual(['/cleaning'])
  await button(cleaner, 'Take it and open').click()
  await button(cleaner, 'It is clean').click()
  await expect(cleaner.getByText('Everything is clean.')).toBeVisible()
  await button(cleaner, '中文').click()
  await expect(cleaner.getByText('没有待清洁的房间。')).toBeVisible()
})

test('a read that fails can be tried again, and an export opens in Excel', async ({ stack }) => {
  const page = await openAs(stack, 'olive', OWNER, '/exports')
  const downloading = page.waitForEvent('download')
  await button(row(page, 'Ledger'), 'Download').click()
  expect(await readFile(await (await downloading).path(), 'utf8')).toMatch(/^\uFEFF[^\uFEFF]/)

  const refusal = { status: 403, json: { reason: 'NOT_ALLOWED', msg: 'Not just now.' } }
  await page.route('**/api/admin/case/list*', (route) => route.fulfill(refusal), { times: 1 })
  await page.goto(`${stack.url}/console/#/cases`)
  await expect(page.getByText('Not just now.')).toBeVisible()
  await button(page, 'Try again').click()
  await expect(page.getByText('Nothing needs you')).toBeVisible()
})

test('every screen opens, and fits a phone and a desktop', async ({ stack }) => {
  const ada = await stack.login('ada')
  const visit = await walkIn(stack, ada, 'pool-1')
  await stack.post('/dev/clock/advance', { seconds: 1800 })
  await stack.post('/api/order/checkout', { order_id: visit }, ada)
  const goods = await buyMop(stack, ada)
  const job = await buy(stack, ada, '/api/job/create', { category: 'housekeeping', minutes: 120 })

  const page = await openAs(stack, 'root', ADMINISTRATOR)
  const details = [
    `/orders/${visit}`,
    `/jobs/${job}`,
    `/shop-orders/${goods}/shop-a`,
    `/customers/${ada.user_id}`,
  ]
  const paths = [...(await menuOf(page)), ...details, '/account']
  expect(paths.length).toBeGreaterThan(40)

  for (const path of paths.toReversed()) {
    await test.step(path, async () => {
      const lastTitle = await page.title()
      await page.goto(`${stack.url}/console/#${path}`)
      await expect(page).not.toHaveTitle(lastTitle)
      await expect(page.locator('[aria-busy=true]')).toHaveCount(0)
      await expect(page.locator('.load-problem')).toHaveCount(0)
      await expect(page.getByRole('main')).not.toContainText(/[a-z]_[a-z]|undefined|NaN|\[object/)
      for (const viewport of [PHONE, DESKTOP]) {
        await page.setViewportSize(viewport)
        await expect
          .poll(() => page.evaluate(() => document.documentElement.scrollWidth))
          .toBeLessThanOrEqual(viewport.width)
      }
    })
  }
})
