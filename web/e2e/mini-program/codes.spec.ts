import { administrator, doorOf, reserved } from '../app-data'
import { eventually, expect, test } from './phone'

test('link codes and mini-program codes lead to their table or door', async ({ stack, newPhone }) => {
  const mei = await stack.login('Mei')
  await reserved(stack, mei, '12:00')
  const device_id = await doorOf(stack, mei)
  const link = 'https://example.com/app/?resource_id=pool-1'
  const staff = await administrator(stack)
  const pathOf = async (subject: object) =>
    `pages/home?scene=${encodeURIComponent((await staff.post('code/create', subject)).scene)}`
  const [table, door] = [await pathOf({ resource_id: 'pool-2' }), await pathOf({ device_id })]

  const phone = newPhone()
  phone.wechat.hasAgreedToGuide = true
  async function arrivesAt(page: string, query: object, control: string) {
    await eventually(() => expect(phone.runtime.pages.at(-1)!.self.options).toEqual(query))
    await phone.find(control)
    expect(phone.routes).toEqual(['pages/home', page])
  }
  async function scan(code: typeof phone.wechat.code) {
    phone.wechat.code = code
    phone.comeBack('pages/home')
    await phone.tap('Scan')
  }

  await test.step("from WeChat's scanner", async () => {
    phone.start(table, mei)
    await arrivesAt('pages/table', { resourceId: 'pool-2' }, 'Start now')
    phone.comeBack(door)
    await arrivesAt('pages/door', { device: device_id }, 'Open the door')
    phone.comeBack(`pages/home?q=${encodeURIComponent(link)}&scancode_time=1799208000`)
    await arrivesAt('pages/table', { resourceId: 'pool-1' }, 'Start now')
  })

  await test.step('a code that only the app hears of is followed, and not again on each return', async () => {
    phone.comeBack('pages/home')
    phone.comeBack(table, false)
    await arrivesAt('pages/table', { resourceId: 'pool-2' }, 'Start now')
    phone.wechat.calls.length = 0
    phone.comeBack()
    await eventually(() => expect(phone.wechat.calls).toContain('/api/table/detail'))
    expect(phone.wechat.calls).not.toContain('/api/code/detail')
  })

  await test.step("from the app's own scanner", async () => {
    await scan({ scanType: 'QR_CODE', result: link })
    await arrivesAt('pages/table', { resourceId: 'pool-1' }, 'Start now')
    await scan({ scanType: 'WX_CODE', result: '*', path: door })
    await arrivesAt('pages/door', { device: device_id }, 'Open the door')
    // Another mini-program's code has no path.
    await scan({ scanType: 'WX_CODE', result: '*' })
    await phone.sees('That is not a code of a table, room or door')
  })
})
