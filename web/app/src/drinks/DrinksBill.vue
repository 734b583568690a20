<script setup lang="ts">
import { api } from '@/core/api'
import { t } from '@/core/language'
import { useLoad } from '@/core/load'
import { userId } from '@/core/session'
import { drinksStateOf } from '@/drinks/drinks'
import { yuan } from '@shared/money'

const props = defineProps<{ visitId: string }>()

const bill = useLoad(() => api.get('/api/drinks/list', { order_id: props.visitId }), { every: 15 })
</script>

<template>
  <view
    v-if="bill.data?.orders.length"
    class="card"
    role="region"
    :aria-label="t('Drinks and snacks', '酒水零食')"
  >
    <view class="strong">{{ t('Drinks and snacks', '酒水零食') }}</view>
    <UiRow
      v-for="drinks in bill.data.orders"
      :key="drinks.order_id"
      :title="drinks.goods"
      :note="drinks.customer_id === userId ? '' : t('Ordered by another of your party', '同行好友下单')"
      :value="yuan(drinks.amount_fen)"
      :to="drinks.customer_id === userId ? `order?orderId=${drinks.order_id}` : undefined"
    >
      <UiTag :words="drinksStateOf(drinks.state)" />
    </UiRow>
    <UiFact :label="t('Paid separately', '已单独支付')" :value="yuan(bill.data.paid_fen)" />
  </view>
</template>
