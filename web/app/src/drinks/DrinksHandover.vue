<script setup lang="ts">
import { computed, watch } from 'vue'

import { api } from '@/core/api'
import { say, t } from '@/core/language'
import { useLoad } from '@/core/load'
import { HANDOVERS } from '@/drinks/drinks'
import type { Order } from '@/orders/orders'
import { useUnlock } from '@/visits/unlock'
import { nullIfMissing } from '@shared/api'
import type { Phrase } from '@shared/language'
import type { Schemas } from '@shared/routes'
import { DEFAULT_ZONE, timeOf } from '@shared/time'

const props = defineProps<{ order: Order; room: Schemas['RoomOrder']; isHost: boolean }>()

const ON_THE_WAY: Record<Schemas['Handover'], Phrase> = {
  shelf: ['Take them from the shelf.', '请到货架自取。'],
  cabinet: ['The cabinet is opening.', '正在打开饮料柜。'],
  staff: ['Staff are bringing them.', '店员正在为您送来。'],
}
const HANDED_OVER: Record<Schemas['Handover'], Phrase> = {
  shelf: ON_THE_WAY.shelf,
  cabinet: ['The cabinet has opened. Take them, and close it.', '饮料柜已开锁，请取货后关好柜门。'],
  staff: ['Staff have brought them.', '店员已送达。'],
}

const order_id = props.order.order_id
const visitId = props.room.visit_id
const bill = useLoad(() => api.get('/api/drinks/list', { order_id: visitId }).catch(nullIfMissing), {
  every: 15,
})
const drinks = computed(() => bill.data?.orders.find((drinks) => drinks.order_id === order_id))
const progress = computed(() => props.order.sub_orders[0]?.state)
watch(progress, bill.reload)

const guidance = computed(() => {
  const { handover } = props.room
  if (progress.value === 'unpaid') return say(HANDOVERS[handover])
  if (progress.value === 'to_ship' || progress.value === 'to_receive') return say(ON_THE_WAY[handover])
  return progress.value === 'completed' ? say(HANDED_OVER[handover]) : ''
})
const deadline = computed(() => drinks.value?.hand_over_by && timeOf(drinks.value.hand_over_by, DEFAULT_ZONE))

const { state, unlock } = useUnlock()
const reopen = () => unlock(() => api.post('/api/drinks/open', { order_id }))
</script>

<template>
  <view class="card" role="region" :aria-label="t('Collecting', '取货')">
    <view v-if="guidance" class="notice tone-primary">{{ guidance }}</view>
    <view v-if="deadline" class="muted">
      {{ t(`You are refunded if you do not have them by ${deadline}.`, `${deadline} 前未交付将自动退款。`) }}
    </view>
    <UiButton
      v-if="drinks?.can_open_cabinet"
      :label="t('Open the cabinet again', '再次打开饮料柜')"
      :act="reopen"
    />
    <view v-if="state === 'open'" class="notice tone-success" role="alert">
      {{ t('The cabinet is open.', '饮料柜已打开。') }}
    </view>
    <view v-else-if="state === 'slow' || state === 'failed'" class="notice tone-warning" role="alert">
      {{
        t(
          'The cabinet has not answered. Try again, or call for help.',
          '饮料柜没有响应，请重试或呼叫工作人员。',
        )
      }}
    </view>
    <UiButton
      v-if="isHost"
      small
      :label="t(`Back to ${room.resource_name}`, `返回 ${room.resource_name}`)"
      :to="`order?orderId=${visitId}`"
    />
    <UiFact v-else :label="t('Ordered from', '下单位置')" :value="room.resource_name" />
  </view>
</template>
