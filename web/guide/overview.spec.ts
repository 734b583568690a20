// The pictures of the demo in the README and in the pages on the console and the app.

import { at, paid, reserved } from '../e2e/app-data'
import { button } from '../e2e/app-steps'
import { openAs, OWNER } from '../e2e/console-ui'
import { expect, test } from '../e2e/stack'
import { Camera } from './camera'

const camera = new Camera((name) => name)

test('the live floor', async ({ stack }) => {
  for (const [name, resource_id, start, minutes] of [
    ['王磊', 'ktv-101', '19:00', 180],
    ['Emma', 'ktv-102', '20:30', 120],
    ['陈晨', 'ktv-103', '22:30', 90],
    ['刘洋', 'ktv-104', '20:00', 120],
    ['赵雪', 'ktv-105', '20:00', 60],
  ] as const) {
    await paid(stack, await stack.login(name), '/api/reservation/create', {
      resource_id,
      start: at(start),
      minutes,
    })
  }
  await stack.post('/dev/clock/advance', { to: at('21:08') })
  const page = await openAs(stack, '陈经理', OWNER, '/floor?place=venue ktv')
  await expect(page.getByRole('article', { name: '101' })).toContainText('王磊')
  await camera.save(page, 'console-floor', 660)
})

test('the reports', async ({ stack }) => {
  test.slow()
  await stack.post('/dev/history', { days: 7 })
  const page = await openAs(stack, '陈经理', OWNER, '/reports?place=merchant demo')
  await page.getByText('7 days', { exact: true }).click()
  await expect(page.getByRole('main')).toContainText('Hours in use')
  await camera.save(page, 'console-reports', 800)
})

test('the app', async ({ stack }) => {
  const host = await stack.login('小美')
  const orderId = await reserved(stack, host, '12:30')
  await stack.post('/dev/clock/advance', { to: at('12:47') })

  const calendar = await stack.open('app', await stack.login('Emma'), '#/pages/reserve?venue=ktv')
  await expect(calendar.getByRole('radio', { name: /^20:00/ })).toBeVisible()

  const visit = await stack.open('app', host, `#/pages/order?orderId=${orderId}`)
  await visit.evaluate(() => localStorage.setItem('nightdesk.language', 'zh'))
  await visit.reload()
  await expect(button(visit, '开门')).toBeVisible()

  const worker = await stack.login('Zhang', { role: 'worker' })
  await paid(stack, await stack.login('Mei'), '/api/job/create', { category: 'housekeeping', minutes: 120 })
  const pool = await stack.open('app', worker, '#/pages/work')
  await expect(button(pool, 'Grab')).toBeVisible()

  const screens = [await camera.take(calendar), await camera.take(visit), await camera.take(pool)]
  await pool.goto('about:blank')
  await camera.saveInRow(pool, 'app-screens', screens, 760)
})
