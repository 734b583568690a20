// Fitting out a venue with devices that an owner can buy.

import { readFile } from 'node:fs/promises'

import type { Page } from '@playwright/test'

import { button, choose, dialog, fromMenu, goTo, openAs, row, submit } from './console-ui'
import { expect, type Stack, test } from './stack'

const ROOMS = ['201', '202', '203', '204', '205', '206']

/** The owner of a new merchant with six rooms, at the Devices screen. */
async function newOwner(stack: Stack): Promise<Page> {
  const admin = await stack.login('admin', { role: 'admin' })
  const create = (subject: string, input: object) => stack.post(`/api/admin/${subject}/create`, input, admin)
  await create('merchant', { merchant_id: 'new', name: 'New' })
  const prices = { fallback_hourly_fen: 6000 }
  await create('venue', { merchant_id: 'new', venue_id: 'new', name: 'New KTV', preset: 'ktv', prices })
  for (const number of ROOMS)
    await create('resource', { venue_id: 'new', resource_id: number, name: `Room ${number}`, capacity: 6 })
  return openAs(stack, 'owner', { role: 'merchant_owner', merchant_id: 'new' }, '/devices')
}

test('six rooms get a tested lock and breaker in 40 taps or fewer', async ({ stack }) => {
  const page = await newOwner(stack)
  const { ttlock, tuya } = (await stack.get('/dev/vendors', {})).vendors
  let taps = 0
  await page.exposeFunction('countTap', () => taps++)
  await page.evaluate("addEventListener('pointerdown', () => countTap(), true)")
  // Filling a field takes a tap too.
  const link = async (vendor: string, values: Record<string, string>) => {
    await button(page, `Link ${vendor}`).click()
    taps += Object.keys(values).length
    await submit(page, `Link ${vendor}`, values)
  }

  await button(page, 'TTLock and Tuya').click()
  const { client_id, secret, username, password } = ttlock.credentials
  await link('TTLock', {
    client_id,
    client_secret: secret,
    'App account': username,
    'App password': password,
  })
  await link('Tuya', { 'Access ID': tuya.credentials.client_id, 'Access Secret': tuya.credentials.secret })
  await expect(row(dialog(page), '仓库')).toContainText('no gateway')
  await button(page, 'Add 13').click()

  for (const number of ROOMS) {
    for (const [name, answer] of [
      ['门锁', 'confirmed the unlock'],
      ['总闸', 'power was on'],
    ] as const) {
      const device = row(page, `${number} ${name}`).filter({ has: button(page, 'Test') })
      await expect(device).toContainText(`Room ${number}`)
      await button(device, 'Test').click()
      await expect(device).toContainText(answer)
    }
  }
  expect(taps).toBeLessThanOrEqual(40)
  await expect(page.getByText('A visit cannot start while the network is down')).toBeVisible()

  await fromMenu(row(page, '206 门锁'), 'Change room')
  await choose(page, 'Where', 'Street door')
  await submit(page, 'Save')
  await expect(row(page, '206 门锁')).toContainText('Street door')

  await stack.post('/dev/vendor/fault', { driver: 'ttlock', fault: 'quota' })
  await button(row(page, '201 门锁'), 'Test').click()
  await expect(row(page, '201 门锁')).toContainText('calls are used up')
  await expect(button(page, 'Link again')).toBeVisible()
  await goTo(page, '/cases')
  await expect(page.getByText('TTLock has no calls left')).toBeVisible()
})

test('relays are added for every room at once, and are not healthy until they connect', async ({ stack }) => {
  const page = await newOwner(stack)
  await button(page, 'Shelly relays').click()
  await choose(page, 'Each relay switches', 'Four outputs: one for each table')
  await submit(page, 'Add')
  await expect(dialog(page)).toContainText('Output 2 · Room 206')

  const download = page.waitForEvent('download')
  await button(dialog(page), 'Download the file').last().click()
  expect((await download).suggestedFilename()).toBe('shelly-Room-205-Room-206.json')
  const { device_id } = JSON.parse(await readFile(await (await download).path(), 'utf8'))
  await stack.post('/dev/device/plug-in', { device_id })
  await button(page, 'I have saved them').click()
  await button(row(page, 'Room 206'), 'Test').click()
  await expect(row(page, 'Room 206')).toContainText('Passed')
  await expect(row(page, 'Room 204')).toContainText('Not yet connected')
})
