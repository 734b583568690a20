// The overrides of an order, each offered only in the states that allow it.

import { yuan } from '@shared/money'
import type { Schemas } from '@shared/routes'

import { type Acts, danger, primary, withForm, withReason } from '@/core/acts'
import { api } from '@/core/api'
import { length } from '@/core/format'
import { t } from '@/core/language'
import { choice, toggle } from '@/forms/choices'
import { type Field, optional } from '@/forms/field'
import { minutes, money } from '@/forms/inputs'
import { reason } from '@/forms/reason'
import { streetDoorOptions, resourceOptions } from '@/venue/options'

type Order = Schemas['Order']
type Visit = Schemas['Visit']

const netPaid = (order: Order) => order.paid_fen - order.refunded_fen - order.refund_pending_fen
const isIn = (order: Order, ...states: Order['state'][]) => states.includes(order.state)

function extend({ order_id }: Order, visit: Visit) {
  const label = t('Extend', '加时')
  return withForm(label, {
    title: `${label} · ${visit.resource_name}`,
    fields: {
      minutes: minutes(t('Extra time', '增加时长'), { max: 1440 }),
      free: toggle(t('As a gift', '免费赠送'), { hint: t('Otherwise the customer pays', '否则由顾客支付') }),
      reason: reason(),
    },
    initial: { minutes: 30 },
    confirm: ({ minutes, free }) =>
      free
        ? t(`Give ${length(minutes)}`, `赠送${length(minutes)}`)
        : t(`Add ${length(minutes)}`, `加时${length(minutes)}`),
    submit: (given) => api.post('/api/admin/order/extend', { ...given, order_id }),
  })
}

function relocate({ order_id }: Order, visit: Visit) {
  const others = async () =>
    (await resourceOptions(visit.venue_id)).filter(({ value }) => value !== visit.resource_id)
  return withForm(t('Move', '换房/换台'), {
    note: t(
      `It leaves ${visit.resource_name}, at the same price.`,
      `从「${visit.resource_name}」换出，价格不变。`,
    ),
    fields: { resource_id: choice(t('Move to', '换到'), others), reason: reason() },
    submit: (given) => api.post('/api/admin/order/relocate', { ...given, order_id }),
  })
}

function checkOut({ order_id, fee_fen }: Order, { resource_name }: Visit) {
  const note = t(
    `${resource_name} loses power and the bill settles, at about ${yuan(fee_fen)}.`,
    `「${resource_name}」将断电并结账，费用约 ${yuan(fee_fen)}。`,
  )
  return danger(
    withReason(t('Check out', '结账'), note, (reason) =>
      api.post('/api/admin/order/end', { order_id, reason }),
    ),
  )
}

export function sendCode(order_id: string, door: Field<string | undefined>) {
  return withForm(t('Send a door code', '发送应急密码'), {
    note: t(
      'The customer gets a code that opens the lock once, with no network.',
      '顾客将收到一个无需联网的一次性开门密码。',
    ),
    fields: { device_id: door, reason: reason() },
    submit: (given) => api.post('/api/admin/door/send-code', { ...given, order_id }),
  })
}

function anyDoor({ venue_id }: Visit) {
  const hint = t("Leave it empty for the room's own", '留空则为本房间的门')
  return optional(choice(t('Street door', '大门'), () => streetDoorOptions(venue_id), { hint }))
}

function takeCash({ order_id, due_fen, visit, paid_fen }: Order) {
  // Cash for the whole order takes no deposit, and only leaving the amount out says so.
  const whole = due_fen - (paid_fen === 0 ? (visit?.deposit_fen ?? 0) : 0)
  return withForm(t('Take cash', '现金收款'), {
    fields: {
      amount_fen: money(t('Amount', '金额'), { max: whole }),
      reason: reason([t('Paid in person', '当面收款')]),
    },
    initial: { amount_fen: whole },
    confirm: ({ amount_fen }) => t(`Record ${yuan(amount_fen)}`, `登记收款 ${yuan(amount_fen)}`),
    submit: ({ amount_fen, reason }) =>
      api.post('/api/admin/order/take-cash', {
        order_id,
        reason,
        amount_fen: amount_fen === whole && whole < due_fen ? undefined : amount_fen,
      }),
  })
}

function lowerFee(order: Order, way: 'refund' | 'waive') {
  const label = way === 'refund' ? t('Refund', '退款') : t('Waive', '减免')
  const standing = t(`The fee is ${yuan(order.fee_fen)}.`, `当前费用 ${yuan(order.fee_fen)}。`)
  const effect =
    way === 'refund'
      ? t(
          'The amount comes off it, and goes back to the customer now.',
          '该金额将从费用中扣除，并立即退还顾客。',
        )
      : t('The amount comes off it when the order settles.', '该金额将在结算时从费用中扣除。')
  return withForm(label, {
    note: `${standing} ${effect}`,
    fields: { amount_fen: money(t('Amount', '金额'), { min: 1 }), reason: reason() },
    confirm: ({ amount_fen }) => `${label} ${yuan(amount_fen)}`,
    submit: (given) => api.post(`/api/admin/order/${way}`, { ...given, order_id: order.order_id }),
  })
}

function cancel(order: Order) {
  const refund = yuan(netPaid(order))
  const note = t(`The order is cancelled, and ${refund} is refunded.`, `订单将被取消，并退款 ${refund}。`)
  const send = (reason: string) => api.post('/api/admin/order/cancel', { order_id: order.order_id, reason })
  return danger(withReason(t('Cancel order', '取消订单'), note, send))
}

function writeOff({ order_id, debt_fen }: Order) {
  const note = t(`The debt of ${yuan(debt_fen)} is given up.`, `将放弃 ${yuan(debt_fen)} 的欠款。`)
  return withReason(t('Write off', '核销欠款'), note, (reason) =>
    api.post('/api/admin/order/write-off', { order_id, reason }),
  )
}

export function upholdComplaint(order_id: string) {
  return withReason(
    t('Lower standing', '扣信用分'),
    t(
      "This upholds a complaint about the visit, and lowers the customer's standing.",
      '认定针对本次消费的投诉成立，并扣减顾客的信用分。',
    ),
    (reason) => api.post('/api/admin/order/uphold-complaint', { order_id, reason }),
  )
}

export function visitActs(order: Order): Acts {
  const { visit } = order
  if (!visit) return []
  return [
    isIn(order, 'reserved', 'in_use', 'ended') && extend(order, visit),
    isIn(order, 'reserved', 'in_use') && relocate(order, visit),
    isIn(order, 'in_use', 'ended') && checkOut(order, visit),
  ]
}

export function orderActs(order: Order): Acts {
  const hasOwnFee = ['visit', 'seat', 'job'].includes(order.kind) && !isIn(order, 'unpaid', 'expired')
  const isOver = isIn(order, 'settled', 'completed', 'cancelled', 'expired')
  return [
    order.due_fen > 0 && primary(takeCash(order)),
    ...visitActs(order),
    order.visit &&
      isIn(order, 'reserved', 'starting', 'in_use', 'ended') &&
      sendCode(order.order_id, anyDoor(order.visit)),
    hasOwnFee && order.fee_fen > 0 && netPaid(order) > 0 && lowerFee(order, 'refund'),
    hasOwnFee && (!isOver || order.fee_fen > 0) && lowerFee(order, 'waive'),
    order.debt_fen > 0 && writeOff(order),
    order.visit && isIn(order, 'in_use', 'ended', 'settled') && upholdComplaint(order.order_id),
    !isOver && cancel(order),
  ]
}

export function refundActs(
  order_id: string,
  { refund_id, amount_fen }: { refund_id: string; amount_fen: number },
  canRetry: boolean,
): Acts {
  const amount = yuan(amount_fen)
  return [
    canRetry &&
      withReason(
        t('Retry refund', '重试退款'),
        t(`${amount} is sent to WeChat again.`, `将再次向微信发起 ${amount} 的退款。`),
        (reason) => api.post('/api/admin/refund/retry', { order_id, refund_id, reason }),
      ),
    withForm(t('Paid by hand', '已线下退款'), {
      note: t(`Pay the customer ${amount} yourself first.`, `请先自行向顾客支付 ${amount}。`),
      fields: {
        reason: reason(
          [t('Cash', '现金'), t('WeChat transfer', '微信转账')],
          t('How it was paid', '支付方式'),
        ),
      },
      confirm: () => t(`Record ${amount}`, `登记 ${amount}`),
      submit: ({ reason }) => api.post('/api/admin/refund/paid-by-hand', { order_id, refund_id, reason }),
    }),
  ]
}
