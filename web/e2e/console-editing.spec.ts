// A save changes only what the person changed, and is refused if what they read has changed since.

import type { Page } from '@playwright/test'

import { ADMINISTRATOR, button, choose, dialog, field, goTo, row, submit, toast } from './console-ui'
import { expect, type Stack, test } from './stack'

async function asAdministrator(stack: Stack, path: string) {
  const root = await stack.login('root', { grant: ADMINISTRATOR })
  return {
    page: await stack.open('console', root, `#${path}`),
    staff: (path: string, input: object) => stack.post(`/api/admin/${path}`, input, root),
    read: (path: string, query = {}) => stack.get(`/api/admin/${path}`, query, root),
  }
}

/** Gives what the button sent, once it has been accepted. */
async function save(page: Page, label: string) {
  const replying = page.waitForResponse((reply) => /\/(save|update|set-\w+)$/.test(reply.url()))
  await button(page, label).click()
  const reply = await replying
  expect(reply.status()).toBe(200)
  return reply.request().postDataJSON()
}

async function preview(page: Page, csv: string) {
  await button(page, 'Import members').click()
  await field(page, 'Sheet').setInputFiles({
    name: 'sheet.csv',
    mimeType: 'text/csv',
    buffer: Buffer.from(csv),
  })
  await expect(button(dialog(page), 'Remove')).toBeEnabled()
  await submit(page, 'Preview')
}

test('two people edit the same things, and neither undoes the other', async ({ stack }) => {
  const { page, staff, read } = await asAdministrator(stack, '/prices?place=venue pool')
  const revision = expect.any(String)

  await test.step('prices that someone else has changed', async () => {
    await field(page, 'Base price per hour').fill('30')
    await staff('venue/set-prices', { venue_id: 'pool', prices: { fallback_hourly_fen: 3500 } })
    await button(page, 'Save prices').click()
    await button(page, 'Load their version').click()
    await expect(field(page, 'Base price per hour')).toHaveValue('35')
  })

  await test.step("a price's type is one of the venue's", async () => {
    await staff('resource/update', { resource_id: 'pool-8', resource_type: 'Snooker' })
    await page.reload()
    await button(page, 'Add a band').click()
    for (const [label, value] of Object.entries({ 'Per hour': '50', From: '10:00', To: '22:00' }))
      await field(page, label).fill(value)
    await choose(page, 'Only for this type of room or table', 'Snooker')
    const { prices } = await save(page, 'Save prices')
    expect(prices).toEqual({ bands: [expect.objectContaining({ resource_type: 'Snooker' })] })
  })

  await test.step('two forms of one venue, and a field that is emptied', async () => {
    await staff('venue/update', { venue_id: 'pool', address: '1 Old Road' })
    await goTo(page, '/venue')
    await expect(field(page, 'Address')).toHaveValue('1 Old Road')
    await field(page, 'From').fill('09:00')
    await field(page, 'Address').fill('')
    const reloading = page.waitForResponse(/venue\/detail/)
    expect(await save(page, 'Save details')).toEqual({ venue_id: 'pool', address: null, revision })
    await (await reloading).finished()
    await save(page, 'Save hours')
    const venue = await read('venue/detail', { venue_id: 'pool' })
    expect([venue.address ?? null, venue.hours.weekly[0].from]).toEqual([null, '09:00'])
  })

  await test.step('a policy is refused at the field, in its unit', async () => {
    await goTo(page, '/policy')
    await field(page, 'Time to pay').fill('9999')
    await button(page, 'Save policy').click()
    await expect(page.locator('.field', { has: field(page, 'Time to pay') }).getByRole('alert')).toHaveText(
      'expected 1 s to 60 min',
    )
    await field(page, 'Time to pay').fill('7')
    expect(await save(page, 'Save policy')).toEqual({
      venue_id: 'pool',
      policy: { hold_seconds: 420 },
      revision,
    })
  })

  await test.step('settings, saved twice', async () => {
    await goTo(page, '/settings')
    await field(page, 'Claim on a job within').fill('5')
    expect(await save(page, 'Save settings')).toEqual({ claim_days: 5, revision })
    await field(page, 'Ship within').fill('4')
    expect(await save(page, 'Save settings')).toEqual({ mall: { ship_days: 4 }, revision })
  })

  await test.step('taking a product off sale keeps a price that was changed elsewhere', async () => {
    const merchant_id = 'merchant-a'
    await goTo(page, `/products?place=merchant ${merchant_id}`)
    await expect(row(page, '¥10.00')).toBeVisible()
    const [{ product_id, listing }] = (await read('product/list', { merchant_id })).items
    const variants = [{ ...listing.variants[0], price_fen: 1200 }]
    await staff('product/save', { merchant_id, product_id, listing: { variants } })
    await button(page, 'Take off sale').click()
    await expect(row(page, 'Off sale')).toContainText('¥12.00')
  })

  await test.step('an application that was sent again is not approved unseen', async () => {
    const account = { phone: '13900000009', device_id: 'phone' }
    const lastCode = async () =>
      /"(\d{6})"/.exec(JSON.stringify((await stack.get('/dev/sent')).sms.at(-1)))![1]!
    await stack.post('/api/auth/sms-code', { phone: account.phone })
    const applicant = await stack.post('/api/auth/phone', { ...account, code: await lastCode() })
    const form = { contact_name: 'Bo', contact_phone: account.phone, licence_number: '91310000MA1FL0000X' }
    await stack.post('/api/merchant/apply', { ...form, name: 'Tea House' }, applicant)
    await goTo(page, '/reviews?queue=merchants')
    await button(row(page, 'Tea House'), 'Approve').click()
    await stack.post('/dev/clock/advance', { seconds: 120 })
    await stack.post('/api/merchant/apply', { ...form, name: 'Card House' }, applicant)
    await button(dialog(page), 'Approve').click()
    await expect(dialog(page).getByRole('alert')).toBeVisible()
    await button(dialog(page), 'Back').click()
    await button(row(page, 'Card House'), 'Approve').click()
    await submit(page, 'Approve')

    const merchant = await stack.open('console', null)
    await merchant.getByRole('tab', { name: 'By SMS' }).click()
    await field(merchant, 'Phone').fill(account.phone)
    await button(merchant, 'Send me a code').click()
    await expect(toast(merchant, 'The code is on its way')).toBeVisible()
    await field(merchant, 'Code').fill(await lastCode())
    await button(merchant, 'Sign in').click()
    await expect(merchant.getByRole('banner')).toContainText('Card House')
  })
})

test('a preview shows corrections and rows left out, and a series names its clashes', async ({ stack }) => {
  const { page, staff, read } = await asAdministrator(stack, '/imports?place=venue gym')

  await test.step('a corrected member sheet', async () => {
    await preview(page, 'phone,credits,expires\n13900000001,80,2027-06-30\nTotal,80,')
    await expect(dialog(page).getByRole('alert')).toContainText('left out')
    await button(page, 'Import these (1)').click()
    await expect(page.getByRole('dialog')).toHaveCount(0)
    await preview(page, 'phone,credits,expires\n13900000001,8,2027-06-30')
    await expect(row(dialog(page), 'Corrected')).toContainText('It was 80, until Wed 30 Jun. 8 will be left.')
    await button(page, 'Import these (1)').click()
    await expect(page.getByRole('dialog')).toHaveCount(0)
    const { passes } = await read('member/detail', { venue_id: 'gym', phone: '13900000001' })
    expect(passes).toMatchObject([{ left: 8 }])
  })

  await test.step('a sheet with more problems than are listed', async () => {
    await preview(page, `phone,credits,expires${'\nnone,8,2027-06-30'.repeat(130)}`)
    await expect(dialog(page)).toContainText('And 30 more.')
  })

  await test.step('a series whose room is taken', async () => {
    await staff('resource/update', { resource_id: 'gym-1', name: 'Studio' })
    await goTo(page, '/series')
    await button(page, 'Add a series').click()
    await button(page, 'Fri').click()
    await choose(page, 'Room', 'Studio')
    await submit(page, 'Add a series', { At: '19:30', Name: 'Boxing' })
    await expect(dialog(page)).toContainText('Fri 8 Jan 19:30 · The room is taken')
    await expect(toast(page, 'some classes do not follow it')).toBeVisible()
  })
})

test('staff link a phone, with which they can replace a forgotten password', async ({ stack }) => {
  const { page } = await asAdministrator(stack, '/account')
  await button(page, 'Link a phone').click()
  await field(dialog(page), 'Phone').fill('13900000008')
  await button(page, 'Send me a code').click()
  await expect(toast(page, 'The code is on its way')).toBeVisible()
  const { sms } = await stack.get('/dev/sent')
  await submit(page, 'Link a phone', { Code: sms.at(-1).values.code })
  await expect(button(page, 'Set a password')).toBeVisible()
})
