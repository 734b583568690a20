import { administrator, paid } from '../app-data'
import { eventually, expect, test } from './phone'

test('a customer pays at the cashier or from the wallet, and an owner accepts a payout', async ({
  stack,
  newPhone,
}) => {
  const staff = await administrator(stack)
  const mei = await stack.login('Mei')
  const phone = newPhone()
  const paidFen = async (order_id: string) => (await stack.get('/dev/gateway', { order_id })).paid_fen
  const lines = [{ shop_id: 'shop-a', variant_id: 'mop', quantity: 2 }]
  const goods = await stack.post('/api/mall/checkout', { lines }, mei)

  await test.step('closing the cashier pays nothing and is no error, and the next try pays', async () => {
    phone.wechat.cashierFailure = 'cancel'
    phone.start(`pages/order?orderId=${goods.order_id}`, mei)
    await phone.tap(/^Pay ¥/)
    await eventually(() => expect(phone.wechat.calls).toContain('requestPayment'))
    await phone.find(/^Pay ¥/)
    expect(phone.text).not.toMatch(/try again|stopped/)
    expect(await paidFen(goods.order_id)).toBe(0)

    phone.wechat.cashierFailure = undefined
    await phone.tap(/^Pay ¥/)
    await phone.stopsSeeing('To pay')
    expect(await paidFen(goods.order_id)).toBe(goods.due_fen)
  })

  await test.step('a payment ban is named and reported, and the wallet pays instead', async () => {
    await paid(stack, mei, '/api/wallet/top-up', { amount_fen: 50_000 })
    const { order_id } = await stack.post('/api/job/create', { category: 'housekeeping' }, mei)
    const before = (await staff.get('case/list', {})).items.length
    phone.wechat.cashierFailure = 'banned'
    phone.comeBack(`pages/order?orderId=${order_id}`)
    await phone.sees('The seller of this service is the platform')
    await phone.tap(/^Pay ¥/)
    await phone.sees('WeChat has stopped payments')
    await phone.tap(/^Pay ¥.* from the wallet$/)
    await phone.stopsSeeing('To pay')
    expect(await paidFen(order_id)).toBe(0)
    expect((await staff.get('case/list', {})).items).toHaveLength(before + 1)
  })

  await test.step("a merchant's owner accepts a payout, which comes in two transfers", async () => {
    await staff.post('shop-order/ship', {
      order_id: goods.order_id,
      shop_id: 'shop-a',
      tracking: { carrier: '中通', number: '7310042218' },
    })
    await stack.post('/api/mall/receive', { order_id: goods.order_id, shop_id: 'shop-a' }, mei)
    await staff.post('settings/save', { transfer_scene_id: '1005', most_transfer_fen: 1000 })
    const owner = await stack.login('Owner', { grant: { role: 'merchant_owner', merchant_id: 'merchant-a' } })
    await stack.post('/dev/clock/advance', { to: '2027-01-07T12:00:00+08:00' })
    const earner = { merchant: 'merchant-a' }
    const { statement_id } = await staff.post('statement/issue', { earner, through: '2027-01-06' })
    await stack.post('/dev/clock/advance', { seconds: 60 })
    await staff.act('statement/pay', { statement_id, by: 'wechat', recipient_id: owner.user_id })
    await stack.post('/dev/clock/advance', { seconds: 60 })

    const owners = newPhone()
    owners.start('pages/me', owner)
    await owners.tap('Payouts')
    for (const [transfer, then] of [
      ['Accept ¥10.00', '¥10.00 has arrived'],
      ['Accept ¥8.00', 'Paid'],
    ] as const) {
      await owners.tap(transfer)
      await owners.sees(then)
      await stack.post('/dev/clock/advance', { seconds: 10 })
      owners.comeBack()
    }
  })
})
