import { reserved } from '../app-data'
import { eventually, expect, type Phone, test } from './phone'
import { GUIDE } from './stand-in/wechat'

const BOX = /^I have read and agree/

async function signIn(phone: Phone) {
  await phone.tap('Sign in')
  await phone.tap(BOX)
  await phone.tap('Continue with WeChat')
  await eventually(() => expect(phone.routes).not.toContain('pages/sign-in'))
}

test('nothing private happens before consent, and signing in records it', async ({ stack, newPhone }) => {
  const phone = newPhone()
  phone.start('pages/home')

  await test.step('a visitor who declines can browse, and no private API is called', async () => {
    for (const action of ['Scan', 'Near me', 'Claim your balance']) {
      await phone.tap(action)
      await phone.sees(GUIDE)
      await phone.tap('Decline')
      await phone.stopsSeeing(GUIDE)
    }
    await phone.sees('You can still browse')
    await phone.tap('Mall')
    await phone.sees('Free shipping')
    expect(phone.privateCalls).toEqual([])
  })

  await test.step('nobody is signed in, or sent a code, until the box is ticked', async () => {
    phone.comeBack('pages/orders')
    await phone.tap('Sign in')
    expect((await phone.find(BOX)).attributes['aria-checked']).toBe(false)
    await phone.fill('Mobile number', '13800138000')
    await phone.tap('Send a code')
    await phone.sees('First tick the box')
    await phone.tap('Continue with WeChat')
    await phone.tap('Terms')
    const { terms } = await stack.get('/api/privacy/documents')
    await eventually(() => expect(phone.routes).toContain('pages/privacy'))
    await phone.find('Privacy policy')
    await eventually(() => expect(phone.text.length).toBeGreaterThan(terms.length / 2))
    expect(phone.privateCalls).toEqual([])
    expect(phone.wechat.calls.filter((path) => path.startsWith('/api/auth/'))).toEqual([])
  })

  await test.step('ticking it signs in with WeChat, and the server has the consent', async () => {
    phone.comeBack('pages/orders')
    await signIn(phone)
    await eventually(async () =>
      expect((await stack.get('/api/privacy/status', {}, phone.session!)).agreed_at).toBeTruthy(),
    )
  })

  await test.step("WeChat's guide is agreed to with WeChat's button, and the call then goes on", async () => {
    phone.comeBack('pages/home')
    await phone.tap('Near me')
    await phone.tap(GUIDE)
    await eventually(() => expect(phone.wechat.calls).toContain('openPrivacyContract'))
    phone.runtime.pages.at(-1)!.call('onShow')
    expect(phone.privateCalls).toEqual(['login'])
    await phone.tap('Agree')
    await eventually(() => expect(phone.wechat.calls).toContain('/api/venue/nearby'))
  })

  await test.step('an API that the operator did not declare is explained', async () => {
    phone.wechat.declared = []
    phone.comeBack('pages/home')
    await phone.tap('Near me')
    await phone.sees('does not declare it')
  })

  await test.step('their data is sent to a chat as one file', async () => {
    phone.comeBack('pages/settings')
    await phone.tap('Download my data')
    await phone.tap('Send the file to a chat')
    await eventually(() => expect([...phone.wechat.sentFiles.keys()]).toEqual(['my-data.json']))
    const { items } = JSON.parse(phone.wechat.sentFiles.get('my-data.json')!)
    expect(JSON.stringify(items)).toContain(phone.session!.user_id)
  })

  const order_id = await reserved(stack, phone.session!, '12:00')

  await test.step('accepting reminders with a sound counts as accepting them', async () => {
    phone.wechat.subscriptionAnswer = 'acceptWithAudio'
    phone.comeBack(`pages/order?orderId=${order_id}`)
    await phone.tap('Remind me in WeChat')
    await phone.stopsSeeing('Remind me in WeChat')
    const { items } = await stack.get('/api/inbox/subscriptions', {}, phone.session!)
    expect(items).toContainEqual(expect.objectContaining({ template: 'visit_ending', consents: 1 }))
  })

  await test.step('a changed policy is asked about, and the door opens whatever the answer', async () => {
    const admin = await stack.login('Admin', { role: 'admin' })
    await stack.post('/api/admin/privacy/save', { operator_name: 'New Owner Ltd' }, admin)
    phone.comeBack(`pages/order?orderId=${order_id}`)
    await phone.sees('Please read the current version')
    await phone.tap('Open the door')
    await phone.sees('is open')
    expect((await stack.get('/api/privacy/status', {}, phone.session!)).agreed_at).toBeNull()

    await phone.tap('Agree')
    await phone.stopsSeeing('Please read the current version')
    await eventually(async () =>
      expect((await stack.get('/api/privacy/status', {}, phone.session!)).agreed_at).toBeTruthy(),
    )
  })

  await test.step('on a new phone they sign in and open the door while the privacy routes are down', async () => {
    const other = newPhone()
    other.wechat.unreachable = '/api/privacy/'
    other.start(`pages/order?orderId=${order_id}`)
    await signIn(other)
    await other.tap('Open the door')
    await other.sees('is open')
  })
})

test("WeChat's phone button claims a member's pass, or leads to an SMS code", async ({ stack, newPhone }) => {
  const admin = await stack.login('Admin', { role: 'admin' })
  const gift = {
    venue_id: 'gym',
    phone: '13800138000',
    name: 'Gift',
    credits: 8,
    valid_days: 30,
    reason: 'Agreed',
  }
  await stack.post('/api/admin/pass/grant', gift, admin)

  const phone = newPhone()
  phone.start('pages/orders')
  await signIn(phone)
  phone.comeBack('pages/home')

  await test.step('an account with no record is asked, and can put it off', async () => {
    const older = newPhone()
    older.start('pages/home', await stack.login('Older', { has_not_agreed: true }))
    await older.sees('Please read the current version')
    await older.tap('Decline')
    await older.stopsSeeing('Please read the current version')
    await older.tap('Scan')
    await older.find('Agree')
    expect(older.privateCalls).toEqual([])
    expect(older.wechat.calls).not.toContain('/api/privacy/consent')
  })

  await test.step("declining WeChat's guide ends it", async () => {
    await phone.tap('Claim your balance')
    await phone.tap('Decline')
    await phone.sees('only once you agree to the privacy guide')
    expect(phone.routes).toEqual(['pages/home'])
  })

  await test.step('a spent quota leads to the form', async () => {
    phone.phoneAnswer = { errMsg: 'quota used up', errno: 1400001 }
    await phone.tap('Claim your balance')
    await phone.tap('Agree')
    await phone.find('Mobile number')
    await phone.sees('Use a code sent by SMS instead')
  })

  await test.step('a visitor agrees, and the button then signs in and claims', async () => {
    const visitor = newPhone()
    visitor.wechat.name = 'lan'
    visitor.phoneAnswer = { code: '13800138000:once' }
    visitor.start('pages/home')
    await visitor.tap('Claim your balance')
    await visitor.tap('Agree')
    await visitor.sees('Now tap it again')
    await visitor.tap('Claim your balance')
    await visitor.sees('Your number is linked')
    await stack.post('/dev/clock/advance', { seconds: 60 })
    visitor.comeBack()
    await visitor.sees('Gift 8 / 8')
    expect(visitor.privateCalls).toEqual(['getPhoneNumber', 'login'])
    expect((await stack.get('/api/privacy/status', {}, visitor.session!)).agreed_at).toBeTruthy()
  })
})
