<script setup lang="ts">
import { computed, ref } from 'vue'

import { type Business, runs } from '@/brand/businesses'
import { api } from '@/core/api'
import { dotted, when } from '@/core/format'
import { t } from '@/core/language'
import { useList } from '@/core/list'
import { choicesOf } from '@/core/options'
import { type Order, ORDER_ICONS, stateOf, titleOf, zoneOf } from '@/orders/orders'
import { yuan } from '@shared/money'
import { ORDER_KINDS } from '@shared/words'

const FILTERS = { all: ['All', '全部'], unpaid: ['To pay', '待支付'], ...ORDER_KINDS } as const

const BUSINESSES: Partial<Record<keyof typeof FILTERS, Business[]>> = {
  visit: ['visits'],
  seat: ['classes'],
  pass: ['classes'],
  job: ['services'],
  mall: ['mall'],
  share: ['partners'],
  card: ['visits', 'classes'],
}

const props = defineProps<{ show?: string }>()

const filter = ref<keyof typeof FILTERS>(props.show === 'unpaid' ? 'unpaid' : 'all')
const orders = useList((cursor) => {
  const by = filter.value
  return api.get('/api/order/list', {
    cursor,
    ...(by === 'unpaid' ? { due: true } : by === 'all' ? {} : { kind: by }),
  })
})

/** The orders of a business that is off are still under "All". */
const filters = computed(() =>
  choicesOf(FILTERS).filter(({ value }) => {
    const businesses = BUSINESSES[value]
    return !businesses || runs(...businesses)
  }),
)

function amountOf(order: Order): string {
  const paid = yuan(order.is_over ? order.fee_fen || order.kept_fen : order.kept_fen)
  if (order.due_fen === 0) return paid
  const due = yuan(order.due_fen)
  return order.visit?.extended_to ? t(`${paid}, and ${due} due`, `${paid}，待补 ${due}`) : due
}
</script>

<template>
  <UiScreen :title="t('Orders', '订单')" tab="orders">
    <UiChoices v-model="filter" layout="scroll" :choices="filters" />
    <view v-for="order in orders.data?.items" :key="order.order_id" class="card">
      <UiRow
        :icon="order.room ? 'drinks' : ORDER_ICONS[order.kind]"
        :title="titleOf(order)"
        :note="dotted(when(order.visit?.start ?? order.created_at, zoneOf(order)), amountOf(order))"
        :to="`order?orderId=${order.order_id}`"
      >
        <UiTag :words="stateOf(order)" />
      </UiRow>
    </view>
    <UiState :load="orders" :empty="t('No orders here yet.', '暂无订单。')" />
  </UiScreen>
</template>
