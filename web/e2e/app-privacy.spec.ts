import { readFile } from 'node:fs/promises'

import { fill, provePhone, show, shownOrderId, tap } from './app-steps'
import { expect, test } from './stack'

test('a visitor reads the policy, agrees to sign in, and downloads their data', async ({ stack }) => {
  const page = await stack.open('app', null, '#/pages/settings')
  await tap(page, 'Privacy policy and terms')
  await expect(page.getByRole('main').getByRole('heading').first()).toBeVisible()
  await tap(page, 'Back')
  await tap(page, 'Back')

  await tap(page, 'Near me')
  await tap(page.getByRole('dialog', { name: 'Your privacy' }), 'Decline')
  await expect(page.getByRole('status')).toContainText('You can still browse')

  await page.getByRole('tab', { name: 'Orders' }).click()
  await tap(page, 'Sign in')
  await expect(page.getByRole('checkbox')).not.toBeChecked()
  await fill(page, 'Mobile number', '13800138000')
  await tap(page, 'Send a code')
  await expect(page.getByRole('status')).toContainText('First tick the box')
  expect((await stack.get('/dev/sent')).sms).toEqual([])

  await provePhone(stack, page, '13800138000')
  const recorded = page.waitForResponse('**/api/privacy/consent')
  await tap(page, 'Sign in')
  expect((await recorded).ok()).toBe(true)

  await page.getByRole('tab', { name: 'Me', exact: true }).click()
  await tap(page, 'Settings')
  const [file] = await Promise.all([page.waitForEvent('download'), tap(page, 'Download my data')])
  expect(file.suggestedFilename()).toBe('my-data.json')
  const { items } = JSON.parse(await readFile(await file.path(), 'utf8'))
  expect(JSON.stringify(items)).toContain('13800138000')

  await test.step('after the policy changes, a top-up is placed only once they agree', async () => {
    const admin = await stack.login('Admin', { role: 'admin' })
    await stack.post('/api/admin/privacy/save', { operator_name: 'New Owner Ltd' }, admin)
    let topUps = 0
    page.on('request', (request) => (topUps += Number(request.url().endsWith('/api/wallet/top-up'))))
    await show(page, 'wallet')
    const card = page.getByRole('region', { name: 'Your privacy' })
    await expect(card).toContainText('If you decline, you cannot place new orders')
    await tap(card, 'Decline')
    await expect(page.getByRole('main')).toContainText('Independent merchants may not take it')

    await fill(page, 'Amount in yuan', '50')
    await tap(page, 'Top up')
    await tap(page.getByRole('dialog', { name: 'Your privacy' }), 'Decline')
    await expect(page.getByRole('status')).toContainText('This needs your agreement')
    expect(topUps).toBe(0)

    await tap(page, 'Top up')
    await tap(page.getByRole('dialog', { name: 'Your privacy' }), 'Agree')
    await shownOrderId(page)
    expect(topUps).toBe(1)
  })
})
