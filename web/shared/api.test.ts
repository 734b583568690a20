import { expect, test } from 'vitest'

import { Api, type HttpReply, type HttpRequest, type Session } from './api'

const ok = (data: unknown) => ({ status: 200, text: JSON.stringify({ data }) })
const refusal = (status: number, reason: string) => ({
  status,
  text: JSON.stringify({ reason, msg: reason }),
})
const order = { order_id: 'a' }

function connect(answer: (request: HttpRequest) => HttpReply) {
  const seen = {
    requests: [] as HttpRequest[],
    session: { user_id: 'u', token: 'old', refresh_token: 'r' } as Session | null,
  }
  const api = new Api({
    send: async (request) => (seen.requests.push(request), answer(request)),
    publicUrl: '',
    staffUrl: 'staff',
    language: () => 'en',
    deviceId: () => 'phone',
    loadSession: () => seen.session,
    saveSession: (session) => (seen.session = session),
    wait: async () => {},
  })
  return {
    api,
    seen,
    keys: () => new Set(seen.requests.map(({ headers }) => headers['idempotency-key'])).size,
  }
}

test('a double tap is one request, and a later tap is another act', async () => {
  const { api, seen, keys } = connect(() => ok({}))
  await Promise.all([api.post('/api/order/checkout', order), api.post('/api/order/checkout', order)])
  expect(seen.requests).toHaveLength(1)
  await api.post('/api/order/checkout', order)
  expect(keys()).toBe(2)
})

test('a refusal says which input is at fault', async () => {
  const fault = { field: 'order_id', detail: 'expected an id' }
  const text = JSON.stringify({ reason: 'INVALID_INPUT', msg: '`order_id`: expected an id', ...fault })
  const { api } = connect(() => ({ status: 400, text }))
  await expect(api.post('/api/order/checkout', order)).rejects.toMatchObject({ fault })
})

test('an act whose reply was lost keeps its key, even when the user tries again', async () => {
  let isDown = true
  const { api, seen, keys } = connect(() => (isDown ? { status: 502, text: 'Bad Gateway' } : ok({})))
  await expect(api.post('/api/order/checkout', order)).rejects.toMatchObject({ reason: 'UNREACHABLE' })
  isDown = false
  await api.post('/api/order/checkout', order)
  expect([seen.requests.length, keys()]).toEqual([5, 1])
})

test('requests that meet an expired token share one refresh', async () => {
  const { api, seen } = connect(({ url, headers }) => {
    if (url === '/api/auth/refresh') return ok({ user_id: 'u', token: 'new', refresh_token: 's' })
    return headers.authorization === 'Bearer new' ? ok('fine') : refusal(401, 'TOKEN_EXPIRED')
  })
  expect(await Promise.all([api.get('/api/user/profile', {}), api.get('/api/order/detail', order)])).toEqual([
    'fine',
    'fine',
  ])
  expect(seen.requests.filter(({ url }) => url === '/api/auth/refresh')).toHaveLength(1)
})

test('an outage during a refresh keeps the session, and a refusal ends it', async () => {
  let refreshed = { status: 503, text: '' }
  const { api, seen } = connect(({ url }) =>
    url === '/api/auth/refresh' ? refreshed : refusal(401, 'TOKEN_EXPIRED'),
  )
  await expect(api.get('/api/user/profile', {})).rejects.toThrow()
  expect(seen.session).not.toBeNull()
  refreshed = refusal(401, 'SIGNED_OUT')
  await expect(api.get('/api/user/profile', {})).rejects.toThrow()
  expect(seen.session).toBeNull()
})

test("the clock is the server's, and text in a query stays text", async () => {
  const { api, seen } = connect(() => ({ ...ok({}), date: 'Wed, 06 Jan 2100 04:00:00 GMT' }))
  await api.get('/api/admin/order/detail', { order_id: 'a&b=c' })
  expect(seen.requests[0]!.url).toBe('staff/api/admin/order/detail?order_id=a%26b%3Dc')
  expect(new Date(api.now()).getUTCFullYear()).toBe(2100)
})

test('a refund that got no answer is not paid again because its reason was edited', async () => {
  let answer: HttpReply = { status: 504, text: '' }
  const { api, keys } = connect(() => answer)
  const refund = (reason: string) =>
    api.post('/api/admin/order/refund', { ...order, amount_fen: 500, reason })
  await expect(refund('Noise')).rejects.toThrow()
  answer = refusal(409, 'IDEMPOTENCY_KEY_REUSED')
  await expect(refund('Noise!')).rejects.toThrow('did go through')
  expect(keys()).toBe(1)
  answer = ok({})
  await refund('Noise!')
  expect(keys()).toBe(2)
})

test('a tap on a door after a lost reply opens it again', async () => {
  let answer: HttpReply = { status: 504, text: '' }
  const { api, keys } = connect(() => answer)
  await expect(api.post('/api/door/open', order)).rejects.toThrow()
  answer = ok({})
  await api.post('/api/door/open', order)
  expect(keys()).toBe(2)
})

test('a refresh is tried again under its own key, which a copy of the session does not share', async () => {
  const answer = ({ url }: HttpRequest) =>
    url === '/api/auth/refresh' ? { status: 504, text: '' } : refusal(401, 'TOKEN_EXPIRED')
  const [owner, copy] = [connect(answer), connect(answer)]
  for (const { api } of [owner, owner, copy]) await expect(api.get('/api/user/profile', {})).rejects.toThrow()
  const keys = [owner, copy].flatMap(({ seen }) =>
    seen.requests.flatMap(({ headers }) => headers['idempotency-key'] ?? []),
  )
  expect([keys.length, new Set(keys).size]).toEqual([12, 2])
})
