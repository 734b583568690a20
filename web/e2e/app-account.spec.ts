import { button, fill, provePhone, standInShanghai, tap, tapAndConfirm } from './app-steps'
import { expect, test } from './stack'

const MARKUP = '<img src=x onerror=alert(1)><b>Mei</b>'

test('a visitor signs in by SMS, takes a name with HTML in it, changes language and leaves', async ({
  stack,
}) => {
  const page = await stack.open('app', null, '?resource_id=pool-1')
  await tap(page, 'Start now')
  await provePhone(stack, page, '13800138000')
  await tap(page, 'Sign in')
  await expect(button(page, 'Start now')).toBeVisible()

  // The access token runs out, and is renewed unseen.
  await stack.post('/dev/clock/advance', { seconds: 3600 })
  await tap(page, 'Back')
  await page.getByRole('tab', { name: 'Me', exact: true }).click()
  await tap(page, 'Settings')
  await fill(page, 'Name', MARKUP)
  await tap(page, 'Save')
  await expect(page.getByRole('status')).toHaveText('Saved')
  await page.getByRole('radio', { name: '中文' }).click()
  await tap(page, '返回')
  await expect(page.getByText(MARKUP)).toBeVisible()
  await expect(page.locator('img, b')).toHaveCount(0)
  await expect(page.getByRole('tab', { name: '首页' })).toBeVisible()
  await expect(page).toHaveTitle('我的')

  await tap(page, '设置')
  await page.getByRole('radio', { name: 'English' }).click()
  await tap(page, 'Delete my account')
  await tapAndConfirm(page, 'Delete for good')
  await page.getByRole('tab', { name: 'Orders' }).click()
  await expect(page.getByText('Sign in to see this.')).toBeVisible()
})

test('a resident adds an address where they stand, and books a service ahead', async ({ stack }) => {
  const mei = await stack.login('Mei')
  const page = await stack.open('app', mei, '#/pages/addresses')
  await standInShanghai(page)
  await tap(page, 'Add an address')
  await fill(page, 'Name', 'Mei')
  await fill(page, 'Mobile number', '13800138000')
  await fill(page, 'District', 'Huangpu')
  await fill(page, 'Street, building and door', '1 Park Road')
  await tap(page, 'Choose on the map')
  await expect(page.getByText('At your phone')).toBeVisible()
  await tap(page, 'Use this place')
  await tap(page, 'Save')
  await tap(page, 'Make default')
  await expect(page.getByRole('group').first()).toContainText('1 Park Road')

  // GCJ-02 lies some 500 m from the browser's WGS-84.
  const [{ position }] = (await stack.get('/api/address/list', {}, mei)).items
  expect(position.latitude).toBeCloseTo(31.2304, 3)
  expect(position.longitude).toBeCloseTo(121.4737, 3)

  await tap(page, 'Back')
  await tap(page, 'Services')
  await tap(page, /^Housekeeping/)
  await page.getByRole('radio', { name: 'Book ahead' }).click()
  await page.getByRole('radio', { name: 'Thu 7 Jan' }).click()
  await page.getByRole('radio', { name: '08:00' }).click()
  await tap(page, 'Order')
  await expect(page.getByRole('group', { name: 'When' })).toContainText('Thu 7 Jan 08:00')
  await expect(page.getByText('Huangpu 1 Park Road')).toBeVisible()
})

test('an account that was signed in elsewhere takes the app’s language, for its pushes', async ({
  stack,
}) => {
  const mei = await stack.login('Mei')
  await stack.post('/api/user/update', { language: 'zh' }, mei)
  await stack.open('app', mei)
  await expect.poll(async () => (await stack.get('/api/user/profile', {}, mei)).language).toBe('en')
})
