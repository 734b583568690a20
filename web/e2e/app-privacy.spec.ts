import { readFile } from 'node:fs/promises'

import { fill, provePhone, tap } from './app-steps'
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
})
