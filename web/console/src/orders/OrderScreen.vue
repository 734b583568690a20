<script setup lang="ts">
import { yuan } from '@shared/money'
import type { Got, Schemas } from '@shared/routes'
import { ORDER_KINDS, ORDER_STATES } from '@shared/words'

import WaitingApprovals from '@/approvals/WaitingApprovals.vue'
import { cardFacts } from '@/cards/held'
import { can, scopeName, zoneOf } from '@/core/access'
import { api } from '@/core/api'
import { dotted, length, listed, shortNumber, when } from '@/core/format'
import { say, sayOrOther, t } from '@/core/language'
import { useLoad } from '@/core/load'
import { drinkTable } from '@/drinks/orders'
import { entryColumns } from '@/money/entries'
import ActBar from '@/parts/ActBar.vue'
import { Drawn, eachOnALine, linkTo, orderLink, tag, twoLines } from '@/parts/cells'
import FactList, { type Fact } from '@/parts/FactList.vue'
import RowTable from '@/parts/RowTable.vue'
import type { Table } from '@/parts/table'
import WhenLoaded from '@/parts/WhenLoaded.vue'
import { CHANNELS, PAYMENT_STATES, REFUND_STATES, WECHAT_CHANNELS } from '@/words/money'

import { orderActs, refundActs } from './acts'
import { amountDue, customerOf, orderTime, orderTitle } from './columns'
import DamageCard from './DamageCard.vue'
import { tradeTable } from './trades'

type Order = Got<'/api/admin/order/detail'>

const { orderId } = defineProps<{ orderId: string }>()
const order = useLoad(() => api.get('/api/admin/order/detail', { order_id: orderId }), { everySeconds: 15 })
const local = (instant: string | null | undefined) => when(instant, zoneOf(order.data?.scope))
const manages = () => can('manage', order.data?.scope)
const ifAny = (fen: number | undefined) => !!fen && yuan(fen)

/** A cart is in the platform's scope, whoever sells what is in it. */
const seller = ({ scope, sub_orders }: Order) =>
  sub_orders.length > 0 && !scope.venue_id
    ? listed(sub_orders.map((part) => part.shop_name))
    : scopeName(scope)

const about = (order: Order): Fact[] => [
  [t('Number', '单号'), orderId],
  [t('Kind', '类型'), say(ORDER_KINDS[order.kind])],
  [t('Customer', '顾客'), customerOf(order)],
  [t('Sold by', '商家'), seller(order)],
  [t('Time', '时间'), (order.visit || order.job) && orderTime(order)],
  [t('Ordered', '下单时间'), local(order.created_at)],
  [
    t('Free after the end', '到时后免费宽限'),
    !!order.visit?.checkout &&
      order.visit.grace_seconds > 0 &&
      length(Math.round(order.visit.grace_seconds / 60)),
  ],
  ...(order.card ? cardFacts(order.card) : []),
  [
    t('Ordered from', '点单包厢/球桌'),
    order.room && orderLink(order.room.visit_id, order.room.resource_name),
  ],
  [t('Guests', '同行人数'), order.visit?.guests],
  [t('Bill paused since', '计费暂停于'), local(order.visit?.paused_since)],
  [
    t('Job', '服务单'),
    order.job &&
      can('read_merchant') &&
      linkTo(`/jobs/${orderId}`, t('Worker and address', '查看人员与地址')),
  ],
  [
    t('Shops', '店铺'),
    eachOnALine(
      order.sub_orders.map((part) => linkTo(`/shop-orders/${orderId}/${part.shop_id}`, part.shop_name)),
    ),
  ],
]

function priceLines({ kind, state, visit, gross_fen, fee_fen }: Order): Fact[] {
  if (state === 'cancelled' && kind !== 'mall')
    return [[t('Cancellation charge', '取消费'), ifAny(gross_fen)]]
  if (!visit) return [[t('Price', '原价'), gross_fen !== fee_fen && yuan(gross_fen)]]
  const { lines, top_up_fen } = visit.prepayment ?? visit.bill
  return [
    ...lines.map((line): Fact => [
      dotted(line.band, length(line.minutes)),
      dotted(
        yuan(line.amount_fen),
        line.hourly_fen != null && t(`${yuan(line.hourly_fen)} an hour`, `${yuan(line.hourly_fen)}/小时`),
      ),
    ]),
    [t('To the minimum spend', '补足低消'), ifAny(top_up_fen)],
  ]
}

const bill = (order: Order): Fact[] => [
  ...priceLines(order),
  [
    t('Paid by cards and vouchers', '卡券抵扣时长'),
    !!order.visit?.card_minutes && length(order.visit.card_minutes),
  ],
  [t('Discount', '优惠'), ifAny(-order.discount_fen)],
  [t('Waived', '减免'), ifAny(order.fee_refunded_fen - order.waived_fen)],
  [
    order.kind === 'top_up' ? t('Paid back', '余额退回') : t('Fee refunded', '退费'),
    ifAny(-order.fee_refunded_fen),
  ],
  [t('Paid by other players', '球友分摊'), ifAny(-(order.visit?.shared_fen ?? 0))],
  [t('Damage', '损坏赔偿'), ifAny(order.damage?.amount_fen)],
  [order.visit?.checkout ? t('Fee so far', '当前费用') : t('Fee', '费用'), yuan(order.fee_fen)],
  [t('Drinks, paid separately', '酒水零食（另付）'), ifAny(order.drinks?.paid_fen)],
  [t('Deposit', '押金'), ifAny(order.visit?.deposit_fen)],
  [t('Paid', '已付'), yuan(order.paid_fen)],
  [t('Refunded', '已退'), ifAny(order.refunded_fen)],
  [t('Being refunded', '退款中'), ifAny(order.refund_pending_fen)],
  [t('Due', '待付'), amountDue(order)],
  [t('Once that is paid, it ends', '支付后延至'), local(order.visit?.extended_to?.end)],
  [t('Debt', '欠款'), ifAny(order.debt_fen)],
  [t('Written off', '已核销'), ifAny(order.written_off_fen)],
  [
    t('For the merchant to pay the worker', '应由商户付给服务人员'),
    ifAny(order.worker_pay_from_merchant_fen),
  ],
]

const payments: Table<Schemas['PaymentRecord']> = {
  empty: t('Nothing has been paid.', '暂无支付记录。'),
  columns: [
    [
      t('Paid by', '支付方式'),
      ({ channel }) =>
        dotted(channel in WECHAT_CHANNELS && t('WeChat Pay', '微信支付'), sayOrOther(CHANNELS, channel)),
    ],
    [t("WeChat's number", '微信支付单号'), (payment) => payment.transaction_id],
    [t('Time', '时间'), (payment) => local(payment.paid_at)],
    [t('State', '状态'), (payment) => tag(PAYMENT_STATES[payment.state])],
    [t('Amount', '金额'), (payment) => yuan(payment.amount_fen), 'number'],
  ],
}

const tradesOf = (order: Order) => order.payments.flatMap((payment) => payment.trades)

const refunds: Table<Schemas['RefundRecord']> = {
  empty: '',
  columns: [
    [t('Asked', '发起时间'), (refund) => twoLines(local(refund.created_at), shortNumber(refund.number))],
    [
      t('State', '状态'),
      ({ state, retry_at }) =>
        twoLines(
          tag(REFUND_STATES[state]),
          retry_at &&
            t(
              `Short of funds. It is sent again after ${local(retry_at)}`,
              `账户余额不足，将在 ${local(retry_at)} 后自动重试`,
            ),
        ),
    ],
    [t('Amount', '金额'), (refund) => yuan(refund.amount_fen), 'number'],
  ],
  acts: (refund) =>
    manages() && ['abnormal', 'refused', 'closed', 'needs_hand'].includes(refund.state)
      ? refundActs(orderId, refund, refund.state !== 'needs_hand')
      : [],
}
</script>

<template>
  <WhenLoaded v-slot="{ data }" :load="order">
    <div class="row">
      <h2>{{ orderTitle(data) }}</h2>
      <Drawn :content="tag(ORDER_STATES[data.state])" />
    </div>
    <ActBar v-if="manages()" :acts="orderActs(data)" />
    <WaitingApprovals v-if="manages()" :order-id :scope="data.scope" />
    <div class="halves">
      <div class="card"><FactList :facts="about(data)" /></div>
      <div class="card"><FactList :facts="bill(data)" /></div>
    </div>
    <DamageCard v-if="data.damage" :order-id :damage="data.damage" :shows-evidence="manages()" />
    <template v-if="data.drinks?.orders.length">
      <h2>{{ t('Drinks', '酒水零食') }}</h2>
      <RowTable :table="drinkTable(data.scope)" :rows="data.drinks.orders" />
    </template>
    <h2>{{ t('Payments', '支付记录') }}</h2>
    <RowTable :table="payments" :rows="data.payments" />
    <template v-if="tradesOf(data).length">
      <h2>{{ t("In sellers' own accounts", '商户收款与分账') }}</h2>
      <RowTable :table="tradeTable(data)" :rows="tradesOf(data)" />
    </template>
    <template v-if="data.refunds.length">
      <h2>{{ t('Refunds', '退款记录') }}</h2>
      <RowTable :table="refunds" :rows="data.refunds" />
    </template>
    <template v-if="data.entries.length">
      <h2>{{ t('Ledger entries', '账本分录') }}</h2>
      <RowTable :table="{ columns: entryColumns(), empty: '' }" :rows="data.entries" />
    </template>
  </WhenLoaded>
</template>
