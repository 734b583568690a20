<script setup lang="ts">
import { computed } from 'vue'

import { dotted, lasting, when } from '@/core/format'
import { t } from '@/core/language'
import { isOver, type Order, zoneOf } from '@/orders/orders'
import { yuan } from '@shared/money'
import { timeOf } from '@shared/time'

const props = defineProps<{ order: Order }>()

const charges = computed(() => {
  const { order } = props
  const time = (order.visit?.bill.lines ?? []).map((line): [string, number] => [
    dotted(timeOf(line.start, zoneOf(order)), lasting(line.minutes), line.band),
    line.amount_fen,
  ])
  const all: [string, number | undefined][] = [
    ...time,
    [t('To reach the minimum spend', '补足最低消费'), order.visit?.bill.top_up_fen],
    [t('Discount', '优惠'), -(order.discount?.amount_fen ?? 0)],
    [t('Paid by other players', '球友已分摊'), -(order.visit?.shared_fen ?? 0)],
    [t('Deposit', '押金'), isOver(order) ? 0 : order.visit?.deposit_fen],
    [
      isOver(order) ? t('Total', '实际费用') : t('If it ended now', '当前费用'),
      isOver(order) || order.state === 'in_use' ? order.fee_fen : 0,
    ],
    [t('Paid', '已支付'), order.paid_fen],
    [t('Refund on its way', '退款中'), order.refund_pending_fen],
    [t('Refunded', '已退款'), order.refunded_fen],
    [t('Written off', '已免除'), order.written_off_fen],
    [t('You owe', '待补缴'), order.debt_fen],
  ]
  return all.flatMap(([label, fen]) => (fen ? [{ label, value: yuan(fen) }] : []))
})
</script>

<template>
  <view class="card">
    <UiFact v-for="charge in charges" :key="charge.label" :label="charge.label" :value="charge.value" />
    <UiFact :label="t('Ordered', '下单时间')" :value="when(order.created_at, zoneOf(order))" />
  </view>
</template>
