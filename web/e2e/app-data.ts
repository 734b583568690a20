// A customer, a worker and a cleaner with something to see on every screen, all made through the API.

import QRCode from 'qrcode'

import type { Stack } from './stack'

export interface Who {
  user_id: string
  token: string
}

export const at = (time: string) => `2027-01-06T${time}:00+08:00`

export async function paid(stack: Stack, who: Who, path: string, input: object): Promise<string> {
  const { order_id } = await stack.post(path, input, who)
  const { payment_id } = await stack.post('/api/order/pay', { order_id, channel: 'mini_program' }, who)
  await stack.post('/dev/pay', { payment_id })
  return order_id
}

/** Calls staff routes as an administrator, with the reason that most of them need. */
export async function administrator(stack: Stack) {
  const admin = await stack.login('Admin', { role: 'admin' })
  return {
    post: (path: string, input: object) => stack.post(`/api/admin/${path}`, input, admin),
    get: (path: string, query: Record<string, string>) => stack.get(`/api/admin/${path}`, query, admin),
    act: (path: string, input: object) =>
      stack.post(`/api/admin/${path}`, { ...input, reason: 'Agreed' }, admin),
  }
}

/** Any image will do. This one is a QR code. */
export function image(): Promise<Buffer> {
  return QRCode.toBuffer('photo', { color: { dark: '#c9a27e', light: '#7a4b3a' } })
}

/** Uploads an image as an administrator, and gives its id. */
export async function uploadedImage(stack: Stack, scope: { venue_id?: string } = {}): Promise<string> {
  const [staff, body] = [await administrator(stack), new Uint8Array(await image())]
  const input = { ...scope, media_type: 'image/png', bytes: body.length }
  const { upload_id, url } = await staff.post('upload/create', input)
  await fetch(url, { method: 'PUT', headers: { 'content-type': 'image/png' }, body })
  return upload_id
}

export function reserved(stack: Stack, who: Who, time: string): Promise<string> {
  return paid(stack, who, '/api/reservation/create', {
    resource_id: 'ktv-101',
    start: at(time),
    minutes: 120,
  })
}

export async function doorOf(stack: Stack, who: Who): Promise<string> {
  const { items } = await stack.get('/api/door/list', {}, who)
  return items.flatMap((visit: { doors: object[] }) => visit.doors)[0].device_id
}

async function stockThePlatform(stack: Stack, admin: Who) {
  const staff = (path: string, input: object) => stack.post(`/api/admin/${path}`, input, admin)
  const tiers = [
    { name: '银卡 Silver', from_fen: 10_000, visit_discount: '0.05' },
    { name: '金卡 Gold', from_fen: 200_000, visit_discount: '0.1', order_discount: '0.05' },
  ]
  await staff('settings/save', {
    top_up_bonuses: [{ from_fen: 10_000, bonus_fen: 1000 }],
    rewards: { tiers },
  })
  await staff('venue/update', { venue_id: 'ktv', address: '黄浦区南京东路 300 号 4 楼' })
  await staff('announcement/create', {
    venue_id: 'ktv',
    title: '新歌已上线',
    text: '本周新增 200 首热门歌曲。',
  })
  await staff('affiliate/save', {
    title: '外卖红包',
    description: '每天可领，最高 15 元',
    url: 'https://example.com/',
  })
  const coach = await stack.login('王教练', { grant: { role: 'coach', venue_id: 'gym' } })
  const training = {
    name: '力量私教',
    minutes: 60,
    price_fen: 30_000,
    hours: { weekly: [{ from: '10:00', to: '20:00' }] },
  }
  await staff('coach/set', {
    venue_id: 'gym',
    coach_id: coach.user_id,
    name: '王教练',
    bio: '八年执教经验',
    training,
  })
  const { coupon_id } = await staff('coupon/create', {
    name: '新客立减',
    benefit: { type: 'save', amount_fen: 1000 },
    min_spend_fen: 5000,
    total: 100,
    until: '2027-03-01T00:00:00+08:00',
  })
  const { class_id } = await staff('class/create', {
    venue_id: 'gym',
    start: at('17:00'),
    course: { name: '动感单车 Spin', minutes: 45, capacity: 12, spots: 12, credits: 1, price_fen: 8000 },
  })
  return { coupon_id, class_id, coach_id: coach.user_id }
}

async function formGame(stack: Stack, admin: Who, host: Who, rival: Who): Promise<string> {
  for (const [who, nickname] of [
    [host, '小美'],
    [rival, 'Ronnie'],
  ] as const) {
    await stack.post(
      '/api/partner/save',
      { nickname, bio: '周末常在，欢迎切磋', city: '上海', level: 4, style: 'casual', is_findable: true },
      who,
    )
  }
  const { game_id } = await stack.post(
    '/api/game/create',
    {
      venue_id: 'pool',
      start: at('21:00'),
      minutes: 120,
      headcount: 3,
      table_type: 'snooker',
      slogan: '下班来两局',
    },
    host,
  )
  for (const { user_id, writing_id, revision } of (await stack.get('/api/admin/text/list', {}, admin))
    .items) {
    await stack.post(
      '/api/admin/text/review',
      { user_id, writing_id, revision, approve: true, reason: '内容合规' },
      admin,
    )
  }
  await stack.post('/api/game/apply', { game_id }, rival)
  await stack.post('/api/game/say', { game_id, text: '九点见，我带球杆' }, host)
  await stack.post('/api/friend/request', { player_id: host.user_id }, rival)
  return game_id
}

async function liveAsResident(stack: Stack, who: Who, settledId: string) {
  await stack.post('/api/points/check-in', {}, who)
  await stack.post('/api/thread/write', { venue_id: 'ktv', text: '可以自带蛋糕吗？' }, who)
  await stack.post('/api/complaint/create', { order_id: settledId, text: '球杆皮头有点松。' }, who)
  await stack.post('/api/invoice/request', { order_id: settledId, title: '上海星光科技有限公司' }, who)
  await stack.post(
    '/api/parcel/save',
    { tracking: { carrier: '顺丰', number: 'SF1234567890' }, label: '猫粮', pickup_code: '8-2-1043' },
    who,
  )
  await paid(stack, who, '/api/wallet/top-up', { amount_fen: 10_000 })
}

/** Each screen's address, with who looks at it. */
export async function screensWithData(stack: Stack): Promise<[Who | null, string[]][]> {
  const admin = await stack.login('Admin', { role: 'admin' })
  const [mei, rival] = [
    await stack.login('林小美', { credits: 8 }),
    await stack.login('Ronnie', { credits: 1 }),
  ]
  const worker = await stack.login('张师傅', { role: 'worker' })
  const cleaner = await stack.login('李阿姨', { grant: { role: 'cleaner', venue_id: 'pool' } })
  const { coupon_id, class_id, coach_id } = await stockThePlatform(stack, admin)

  const settled = await paid(stack, mei, '/api/order/create', { resource_id: 'pool-1' })
  const running = await reserved(stack, mei, '12:30')
  await stack.post('/dev/clock/advance', { to: at('12:47') })
  await stack.post('/api/order/checkout', { order_id: settled }, mei)
  await liveAsResident(stack, mei, settled)
  await stack.post('/api/coupon/claim', { coupon_id }, mei)
  await stack.post('/api/class/book', { class_id, spot: 3 }, mei)
  const game = await formGame(stack, admin, mei, rival)

  const job = await paid(stack, mei, '/api/job/create', { category: 'housekeeping', note: '家里有猫' })
  await paid(stack, rival, '/api/job/create', { category: 'housekeeping' })
  await stack.post('/api/job/grab', { order_id: job }, worker)
  const idle = await stack.login('赵师傅', { role: 'worker' })
  const goods = await paid(stack, mei, '/api/mall/checkout', {
    lines: [
      { shop_id: 'shop-a', variant_id: 'mop', quantity: 2 },
      { shop_id: 'shop-b', variant_id: 'soap', quantity: 1 },
    ],
  })
  await stack.post(
    '/api/admin/shop-order/ship',
    { order_id: goods, shop_id: 'shop-a', tracking: { carrier: '中通', number: '7310042218' } },
    admin,
  )
  const unpaid = await stack.post(
    '/api/reservation/create',
    { resource_id: 'ktv-103', start: at('17:00'), minutes: 180 },
    mei,
  )
  await stack.post('/dev/offers', {})
  const [{ product_id }] = (await stack.get('/api/card/products', { venue_id: 'pool' })).items
  await paid(stack, mei, '/api/card/buy', { venue_id: 'pool', product_id })
  const { pass } = await stack.get('/api/guest/invite', { order_id: running }, mei)

  return [
    [
      mei,
      [
        'home',
        'venue?venueId=ktv',
        'reserve?venue=ktv',
        'table?resourceId=pool-2',
        `door?device=${await doorOf(stack, mei)}`,
        ...[running, unpaid.order_id, settled, job, goods].map((id) => `order?orderId=${id}`),
        'orders',
        'cards',
        'card-shop?venue=gym',
        'voucher?venue=ktv',
        `drinks?order=${running}`,
        'classes?venue=gym',
        `class?classId=${class_id}`,
        `training?venue=gym&coach=${coach_id}`,
        'bookings',
        'passes?venue=gym',
        'services',
        'service?categoryId=housekeeping',
        'service?categoryId=errand',
        'mall',
        'shop?shopId=shop-a',
        'cart',
        'partners',
        'player-profile',
        `player?playerId=${rival.user_id}`,
        'friends',
        'new-game?venue=pool',
        `game?gameId=${game}`,
        'inbox',
        'threads',
        'thread?venue=ktv',
        'me',
        'settings',
        'real-name',
        'wallet',
        'claim',
        'coupons',
        'rewards',
        'invite',
        'offers',
        'history',
        'invoices',
        'complaints',
        'addresses',
        'parcels',
        'apply',
        'payouts',
        'delete-account',
      ],
    ],
    [rival, [`guest?pass=${pass}`, 'games?venue=pool', `class?classId=${class_id}`]],
    [idle, ['work']],
    [worker, [`job?orderId=${job}`, 'earnings']],
    [cleaner, ['cleaning', 'console-password']],
    [null, ['sign-in', 'privacy', 'home', 'orders']],
  ]
}
