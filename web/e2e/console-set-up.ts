import { button, choose, dialog, field, openAs, OWNER, row, submit } from './console-ui'
import { expect, type Stack } from './stack'

/** An owner sets up three rooms, open all day at ¥50 an hour and ¥100 from 18:00, with a working door on the first. */
export async function setUpVenue(stack: Stack) {
  const venueName = 'Moonlight KTV'
  const page = await openAs(stack, 'olive', OWNER, '/set-up')
  const next = async (heading: string) => {
    await button(page, 'Next').click()
    await expect(page.getByRole('heading', { name: heading })).toBeVisible()
  }

  await field(page, 'Venue name').fill(venueName)
  await field(page, 'Position, for nearby search').fill('121.4737, 31.2304')
  await button(page, 'Create the venue').click()

  await expect(field(page, 'To')).toHaveValue('24:00')
  await next('3. Prices')

  await field(page, 'Base price per hour').fill('50')
  await field(page, 'Per hour').fill('100')
  await expect(page.getByRole('region', { name: 'Preview' })).toContainText('Wed 6 Jan 19:00 → ¥200.00')
  await next('4. Rooms')

  await button(page, 'Add several').click()
  await submit(page, 'Add 3', { 'Name before the number': 'Room', 'First number': '201', 'How many': '3' })
  await expect(row(page, 'Room 203')).toBeVisible()
  await next('5. Devices')

  await button(page, 'Own firmware').click()
  await choose(page, 'Room or table', 'Room 201')
  await submit(page, 'Add')
  await stack.post('/dev/device/plug-in', { device_id: await field(page, 'Device number').inputValue() })
  await button(page, 'I have saved it').click()
  await expect(row(page, 'Room 201')).toContainText('Online')
  await next('6. QR codes')

  const code = page.getByRole('figure').filter({ hasText: 'Room 201' }).getByRole('img')
  const codeUrl = new URL((await code.getAttribute('aria-label')) ?? '')
  expect(codeUrl.origin + codeUrl.pathname).toBe(`${stack.url}/app/`)
  await next('7. Staff')

  await button(page, 'Invite someone').click()
  await choose(page, 'Role', `Manager · ${venueName}`)
  await submit(page, 'Invite someone')
  const invitationUrl = await field(page, 'Invitation link').inputValue()
  await dialog(page).getByRole('button', { name: 'Close' }).click()

  const venueId = /venue=([\w-]+)/.exec(page.url())?.[1] ?? ''
  await next('8. Members')
  await button(page, 'Finish').click()
  await expect(page.getByRole('article', { name: 'Room 201' })).toContainText('Free')
  await page.close()
  return { venueId, resourceId: codeUrl.searchParams.get('resource_id') ?? '', venueName, invitationUrl }
}
