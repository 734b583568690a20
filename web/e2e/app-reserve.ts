import { button, fact, pay, tap } from './app-steps'
import { expect, type Stack } from './stack'

/** A customer reserves a room for 20:00 on the stack's first day, pays, comes then, and is let in. */
export async function reservePayAndOpenDoor(
  stack: Stack,
  { venueName, resourceId }: { venueName: string; resourceId: string },
) {
  const room = await stack.get('/api/table/detail', { resource_id: resourceId })
  const unlocks = async () => (await stack.get('/dev/device', { resource_id: resourceId })).unlocks
  const page = await stack.open('app', await stack.login('Mei'))

  // With only one venue, the app opens on it.
  const { only_venue_id } = await stack.get('/api/platform/detail')
  if (!only_venue_id) await page.getByRole('button', { name: venueName }).click()
  await tap(page, 'Reserve')
  await page.getByRole('radio', { name: '2 h', exact: true }).click()
  await page.getByRole('radio', { name: /^20:00/ }).click()
  await tap(fact(page, room.name), 'Reserve')
  await expect(page.getByText('Wed 6 Jan 20:00–22:00')).toBeVisible()
  await pay(page)
  await expect(page.getByText('Reserved', { exact: true })).toBeVisible()

  await expect(page.getByText('The door opens from')).toBeVisible()
  await expect(button(page, 'Open the door')).toBeDisabled()
  await expect(button(page, 'Show a door code')).toHaveCount(0)

  await stack.post('/dev/clock/advance', { to: '2027-01-06T20:00:00+08:00' })
  await expect(page.getByRole('timer')).toContainText(/Time left\s*(2:00:0|1:59:)/)
  await expect(button(page, 'Show a door code')).toBeVisible()
  await tap(page, 'Open the door')
  await expect(page.getByText('The door is open. Come in.')).toBeVisible()
  expect(await unlocks()).toBe(1)
  return page
}
