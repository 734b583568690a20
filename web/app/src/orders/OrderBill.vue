<script setup lang="ts">
import { computed } from 'vue'

import { dotted, lasting, when } from '@/core/format'
import { t } from '@/core/language'
import { numberOf, type Order, zoneOf } from '@/orders/orders'
import { copy } from '@/privacy/gate'
import { yuan } from '@shared/money'
import { timeOf } from '@shared/time'

/** Its value is money, unless it is text. */
type Line = [label: string, value: number | string | undefined]

const props = defineProps<{ order: Order }>()

/** Whether the server has a fee for it, as opposed to a price that was asked. */
const isBilled = computed(() => props.order.is_over || ['in_use', 'ended'].includes(props.order.state))

function chargesOf(order: Order): Line[] {
  // What is kept of a cancelled order is no charge for time or work.
  if (order.state === 'cancelled' && order.kind !== 'mall')
    return [[t('Cancellation charge', '取消费'), order.gross_fen]]
  // A mall order's goods are on each shop's card, and a job's price and extras on its own.
  if (!order.visit)
    return isBilled.value && order.kind !== 'mall' ? [[t('Charges', '费用'), order.gross_fen]] : []
  const { lines, top_up_fen } = order.visit.prepayment ?? order.visit.bill
  return [
    ...lines.map(({ start, minutes, band, amount_fen, card_id }): Line => [
      dotted(timeOf(start, zoneOf(order)), lasting(minutes), band),
      card_id && amount_fen === 0 ? t('Prepaid', '卡券抵扣') : amount_fen,
    ]),
    [t('To reach the minimum spend', '补足最低消费'), top_up_fen],
  ]
}

const lines = computed(() => {
  const { order } = props
  const all: Line[] = [
    ...chargesOf(order),
    [
      t('From cards and vouchers', '卡券时长'),
      order.visit?.card_minutes && lasting(order.visit.card_minutes),
    ],
    [t('Discount', '优惠'), isBilled.value ? -order.discount_fen : -(order.discount?.amount_fen ?? 0)],
    [t('Damage', '损坏赔偿'), order.damage?.amount_fen],
    [t('Waived', '减免'), order.fee_refunded_fen - order.waived_fen],
    [
      order.kind === 'top_up' ? t('Paid back', '余额退回') : t('Fee refunded', '退费'),
      -order.fee_refunded_fen,
    ],
    [t('Paid by other players', '球友已分摊'), -(order.visit?.shared_fen ?? 0)],
    [
      order.is_over ? t('Total', '实际费用') : t('If it ended now', '当前费用'),
      isBilled.value ? order.fee_fen : 0,
    ],
    [t('Deposit', '押金'), order.is_over ? 0 : order.visit?.deposit_fen],
    [t('Paid', '已支付'), order.paid_fen],
    [t('Of that, from your balance', '其中余额支付'), order.paid_from_balance_fen],
    [t('Refund on its way', '退款中'), order.refund_pending_fen],
    [t('Refunded', '已退款'), order.refunded_fen],
    [t('Written off', '已免除'), order.written_off_fen],
    [t('You owe', '待补缴'), order.debt_fen],
  ]
  return all.flatMap(([label, value]) =>
    value ? [{ label, value: typeof value === 'string' ? value : yuan(value) }] : [],
  )
})
</script>

<template>
  <view class="card" role="region" :aria-label="t('Bill', '账单')">
    <UiFact v-for="(line, index) in lines" :key="index" :label="line.label" :value="line.value" />
    <UiFact :label="t('Ordered', '下单时间')" :value="when(order.created_at, zoneOf(order))" />
    <UiRow :title="t('Order number', '订单号')" :note="numberOf(order)">
      <UiButton small :label="t('Copy', '复制')" :act="() => copy(order.order_id)" />
    </UiRow>
    <slot />
  </view>
</template>
