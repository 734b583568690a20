// The overrides of an order, each offered when the server allows it.

import { ApiError } from '@shared/api'
import { yuan } from '@shared/money'
import type { Posted, Schemas } from '@shared/routes'
import { h } from 'vue'

import { orAskOwner } from '@/approvals/ask'
import { freezeCard, takeCardBack } from '@/cards/acts'
import { can } from '@/core/access'
import { type Acts, danger, primary, withForm, withReason } from '@/core/acts'
import { api } from '@/core/api'
import { openDialog } from '@/core/dialogs'
import { dotted, length, shortNumber } from '@/core/format'
import { t } from '@/core/language'
import { choice } from '@/forms/choices'
import { type Field, optional } from '@/forms/field'
import { minutes, money } from '@/forms/inputs'
import { optionsOf } from '@/forms/options'
import { reason } from '@/forms/reason'
import { phoneLink } from '@/parts/cells'
import CopyText from '@/parts/CopyText.vue'
import { resourceOptions, streetDoorOptions } from '@/venues/options'
import { recordForVisit } from '@/vouchers/recording'

import { orderTitle } from './columns'
import { chargeDamage, decideDamage } from './damage'
import { outcomeOf } from './outcomes'
import { withQuote } from './quoted'

type Order = Schemas['Order']
type Visit = Schemas['Visit']

const allows = (order: Order, action: Schemas['OrderAction']) => order.allowed_staff_actions.includes(action)

function extend({ order_id, is_taken_up }: Order, visit: Visit) {
  const label = t('Extend', '加时')
  let expected_end: string | undefined = visit.end
  const ways = optionsOf({
    cash: ['In cash, now', '现金已收'],
    app: ['The customer, in the app', '顾客在手机上支付'],
    gift: ['Nobody: it is a gift', '免费赠送'],
  })
  const fields = {
    minutes: minutes(t('Extra time', '增加时长'), { max: 1440 }),
    way: choice(t('Paid by', '支付方式'), ways, { wide: true }),
    reason: reason(),
  }
  function allowSecondTry(error: unknown): never {
    // The refusal names the new end, so confirming again is deliberate.
    if (error instanceof ApiError && error.reason === 'STALE_REVISION') expected_end = undefined
    throw error
  }
  return withQuote(
    label,
    { order_id },
    {
      title: `${label} · ${visit.resource_name}`,
      fields,
      // Someone for whom staff booked may not have the app.
      initial: {
        minutes: 30,
        way: is_taken_up ? 'app' : 'cash',
        reason: t('The customer asked', '顾客要求'),
      },
      ask: ({ minutes, way }) => (way === 'gift' ? null : { order_id, minutes }),
      confirm: ({ minutes, way }, price) =>
        ({
          cash: t(`Take ${price} in cash`, `现金收款 ${price}`),
          app: t(`Ask for ${price}`, `请顾客支付 ${price}`),
          gift: t(`Give ${length(minutes)}`, `赠送${length(minutes)}`),
        })[way],
      submit: ({ way, ...given }, expected_fen) =>
        api
          .post('/api/admin/order/extend', {
            ...given,
            order_id,
            expected_fen,
            expected_end,
            free: way === 'gift',
            cash: way === 'cash',
          })
          .then(outcomeOf, allowSecondTry)
          .catch(orAskOwner({ type: 'give_time', order_id, minutes: given.minutes }, given.reason)),
    },
  )
}

function withdrawExtension({ order_id, due_fen }: Order, { resource_name }: Visit) {
  const note = t(
    `${resource_name} keeps the time that is paid for, and ${yuan(due_fen)} is no longer due.`,
    `「${resource_name}」保持已支付的时长，不再收取 ${yuan(due_fen)}。`,
  )
  return withReason(t('Withdraw the extension', '撤回加时'), note, (reason) =>
    api.post('/api/admin/order/extend', { order_id, minutes: 0, free: false, reason }),
  )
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

function checkOut({ order_id }: Order, { resource_name, checkout }: Visit) {
  if (!checkout) return null
  const { fee_fen, refund_fen, debt_fen, card_minutes_returned: minutes } = checkout
  const note = dotted(
    t(`${resource_name} loses power`, `「${resource_name}」将断电`),
    t(`The fee so far is ${yuan(fee_fen)}`, `当前费用 ${yuan(fee_fen)}`),
    refund_fen > 0 && t(`${yuan(refund_fen)} goes back`, `退还 ${yuan(refund_fen)}`),
    !!minutes && t(`${length(minutes)} goes back to cards`, `${length(minutes)}退回卡内`),
    debt_fen > 0 && t(`${yuan(debt_fen)} is still to pay`, `还需支付 ${yuan(debt_fen)}`),
  )
  return danger(
    withReason(t('Check out', '结账'), note, (reason) =>
      api.post('/api/admin/order/end', { order_id, reason }).then(outcomeOf),
    ),
  )
}

function showCode({ code, can_reach_customer }: Posted<'/api/admin/door/send-code'>) {
  const label = t('Door code', '应急密码')
  const note = can_reach_customer
    ? t(
        'It is on its way to the customer. Read it out if it does not arrive.',
        '正在发送给顾客。如未收到，请口头告知。',
      )
    : t('No message can reach this customer, so read it out to them.', '无法向该顾客发送消息，请口头告知。')
  openDialog(label, () => h('div', { class: 'stack' }, [h('p', note), h(CopyText, { label, text: code })]))
}

export function sendCode(order_id: string, door: Field<string | undefined>) {
  return withForm(t('Send a door code', '发送应急密码'), {
    quiet: true,
    note: t(
      'The code opens the lock with no network. You see it too.',
      '该密码无需联网即可开门。发送后也会向您显示。',
    ),
    fields: { device_id: door, reason: reason() },
    submit: (given) => api.post('/api/admin/door/send-code', { ...given, order_id }).then(showCode),
  })
}

export function showPhone(order_id: string) {
  const label = t("Customer's phone", '顾客手机号')
  const show = ({ phone }: Posted<'/api/admin/order/show-phone'>) =>
    openDialog(label, () =>
      h('p', [phoneLink(phone) || t('They have linked no phone.', '该顾客未绑定手机号。')]),
    )
  return withForm(label, {
    quiet: true,
    note: t('Looking is recorded in the audit log.', '查看行为会记入操作日志。'),
    fields: { reason: reason() },
    submit: (given) => api.post('/api/admin/order/show-phone', { ...given, order_id }).then(show),
  })
}

function anyDoor({ venue_id }: Visit) {
  const hint = t("Leave it empty for the room's own", '留空则为本房间的门')
  return optional(choice(t('Street door', '大门'), () => streetDoorOptions(venue_id), { hint }))
}

function takeCash({ order_id, due_fen, cash_due_fen: whole }: Order) {
  return withForm(t('Take cash', '现金收款'), {
    fields: {
      amount_fen: money(t('Amount', '金额'), { max: whole }),
      reason: reason([t('Paid in person', '当面收款')]),
    },
    initial: { amount_fen: whole },
    confirm: ({ amount_fen }) => t(`Record ${yuan(amount_fen)}`, `登记收款 ${yuan(amount_fen)}`),
    submit: ({ amount_fen, reason }) =>
      api
        .post('/api/admin/order/take-cash', {
          order_id,
          reason,
          // Cash for the whole order takes no deposit, and only leaving the amount out says so.
          amount_fen: amount_fen === whole && whole < due_fen ? undefined : amount_fen,
        })
        .then(outcomeOf),
  })
}

function lowerFee(order: Order, way: 'refund' | 'waive') {
  const label = way === 'refund' ? t('Refund', '退款') : t('Waive', '减免')
  const max = way === 'refund' ? order.most_refund_fen : order.most_waiver_fen
  const standing = t(`The fee is ${yuan(order.fee_fen)}.`, `当前费用 ${yuan(order.fee_fen)}。`)
  const effect =
    way === 'refund'
      ? t(
          'The amount comes off it, and goes back the way it was paid. You hand back any cash yourself.',
          '该金额将从费用中扣除，并立即原路退还顾客。现金部分需由您当面退还。',
        )
      : t('The amount comes off it when the order settles.', '该金额将在结算时从费用中扣除。')
  const keepsTime = t(
    'The visit keeps its time, so that much of it becomes free.',
    '订单时长不变，相当于赠送这部分费用。',
  )
  return withForm(label, {
    note: `${standing} ${effect} ${order.visit && !order.is_over ? keepsTime : ''}`,
    fields: { amount_fen: money(t('Amount', '金额'), { min: 1, max }), reason: reason() },
    confirm: ({ amount_fen }) => `${label} ${yuan(amount_fen)}`,
    submit({ amount_fen, reason }) {
      const change = { order_id: order.order_id, amount_fen }
      return api
        .post(`/api/admin/order/${way}`, { ...change, reason })
        .then(outcomeOf, orAskOwner({ type: way, ...change }, reason))
    },
  })
}

function returnMinutes({ order_id }: Order, { card_minutes = 0 }: Visit) {
  const note = t(
    `The customer gets the ${length(card_minutes)} that cards and vouchers paid for back, as a new card.`,
    `本单由卡或团购券抵扣的${length(card_minutes)}将以一张新卡退回给顾客。`,
  )
  return withReason(t('Give minutes back', '退回卡时长'), note, (reason) =>
    api
      .post('/api/admin/order/return-minutes', { order_id, reason })
      .catch(orAskOwner({ type: 'return_minutes', order_id }, reason)),
  )
}

function cancel(order: Order) {
  if (order.card?.state === 'active') return takeCardBack(order.card)
  const refund = yuan(order.kept_fen)
  const name = dotted(orderTitle(order), shortNumber(order.order_id))
  const note = t(
    `${name} is cancelled, and ${refund} is refunded.`,
    `订单「${name}」将被取消，并退款 ${refund}。`,
  )
  const send = (reason: string) =>
    api
      .post('/api/admin/order/cancel', { order_id: order.order_id, reason })
      .then(outcomeOf, orAskOwner({ type: 'cancel', order_id: order.order_id }, reason))
  return danger(withReason(t('Cancel order', '取消订单'), note, send))
}

function writeOff({ order_id, debt_fen }: Order) {
  const note = t(`The debt of ${yuan(debt_fen)} is given up.`, `将放弃 ${yuan(debt_fen)} 的欠款。`)
  return withReason(t('Write off', '核销欠款'), note, (reason) =>
    api
      .post('/api/admin/order/write-off', { order_id, reason })
      .catch(orAskOwner({ type: 'write_off', order_id }, reason)),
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
    allows(order, 'take_cash') && primary(takeCash(order)),
    !!visit.extended_to && !visit.rescheduled_to && withdrawExtension(order, visit),
    allows(order, 'extend') && extend(order, visit),
    allows(order, 'change_table') && relocate(order, visit),
    allows(order, 'check_out') && checkOut(order, visit),
  ]
}

export function orderActs(order: Order): Acts {
  return [
    allows(order, 'decide_damage') && can('administer') && decideDamage(order),
    !order.visit && allows(order, 'take_cash') && primary(takeCash(order)),
    ...visitActs(order),
    order.visit &&
      !order.is_over &&
      allows(order, 'take_cash') &&
      recordForVisit(order.visit.venue_id, order.order_id),
    order.card && !!order.scope.venue_id && freezeCard(order.scope.venue_id, order.card),
    order.visit && allows(order, 'send_door_code') && sendCode(order.order_id, anyDoor(order.visit)),
    allows(order, 'show_phone') && showPhone(order.order_id),
    allows(order, 'refund') && lowerFee(order, 'refund'),
    allows(order, 'waive') && lowerFee(order, 'waive'),
    order.visit && allows(order, 'return_minutes') && returnMinutes(order, order.visit),
    allows(order, 'write_off') && writeOff(order),
    allows(order, 'charge_damage') && chargeDamage(order),
    allows(order, 'uphold_complaint') && upholdComplaint(order.order_id),
    allows(order, 'cancel') && cancel(order),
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
        (reason) => api.post('/api/admin/refund/retry', { order_id, refund_id, reason }).then(outcomeOf),
      ),
    (!canRetry || can('administer')) &&
      withForm(t('Paid by hand', '已线下退款'), {
        note: t(
          `The merchant pays the customer ${amount}. If the payment was not cash, its next statement pays that back.`,
          `由商户向顾客支付 ${amount}。如原付款不是现金，该金额将在下期结算单中返还商户。`,
        ),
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
