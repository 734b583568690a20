<script setup lang="ts">
import { api } from '@/core/api'
import { t } from '@/core/language'
import { useLoad } from '@/core/load'
import { userId } from '@/core/session'
import { hasUndisputedDebt, nameOf, stateOf } from '@/orders/orders'
import { yuan } from '@shared/money'

const due = useLoad(async () => (userId.value ? api.all('/api/order/list', { due: true }) : []))
</script>

<template>
  <view v-if="due.data?.length" class="card" role="region" :aria-label="t('To pay', '待支付')">
    <UiRow
      v-for="order in due.data"
      :key="order.order_id"
      :title="yuan(order.due_fen)"
      :note="nameOf(order)"
      :to="`order?orderId=${order.order_id}`"
    >
      <UiTag :words="order.debt_fen > 0 ? stateOf(order) : ['To pay', '待支付', 'warning']" />
    </UiRow>
    <view v-if="due.data.some(hasUndisputedDebt)" class="notice tone-danger">
      {{ t('You can book again once your debt is paid.', '补缴欠款后才能再次下单。') }}
    </view>
  </view>
</template>
