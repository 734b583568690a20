<script setup lang="ts">
import { computed, ref } from 'vue'

import NotifyButton from '@/account/NotifyButton.vue'
import { api } from '@/core/api'
import { hasPassed } from '@/core/clock'
import { t } from '@/core/language'
import { useLoad } from '@/core/load'
import type { Order } from '@/orders/orders'
import ChangeTableSheet from '@/venues/ChangeTableSheet.vue'
import GuestSheet from '@/venues/GuestSheet.vue'
import { lengthsUnder } from '@/venues/venues'
import type { Schemas } from '@shared/routes'
import { millis } from '@shared/time'

const props = defineProps<{ order: Order; visit: Schemas['Visit'] }>()

const sheet = ref<'extend' | 'table' | 'guests' | null>(null)
const resourceId = computed(() => props.visit.resource_id)
const policy = useLoad(
  async () => (await api.get('/api/table/detail', { resource_id: resourceId.value })).policy,
)
const order_id = props.order.order_id

const isRunning = computed(() => props.order.state === 'in_use')
const isReserved = computed(() => props.order.state === 'reserved')
const canStartEarly = computed(() => {
  const lead = (policy.data?.early_start_minutes ?? 0) * 60_000
  return isReserved.value && lead > 0 && hasPassed(millis(props.visit.start) - lead)
})
const leavingTerms = computed(() =>
  policy.data?.refund_unused_time
    ? t('The power goes off, and unused time is refunded.', '结账后将断电，未用时长会退还。')
    : t('The power goes off. Unused time is not refunded.', '结账后将断电，未用时长不退还。'),
)

async function extend(minutes: number) {
  await api.post('/api/order/extend', { order_id, minutes })
  sheet.value = null
}
</script>

<template>
  <view class="stack">
    <UiState v-if="policy.error" :load="policy" />
    <view class="pair">
      <UiButton
        v-if="policy.data?.extensions && order.state !== 'starting'"
        kind="primary"
        :label="t('Extend', '续时')"
        @press="sheet = 'extend'"
      />
      <UiButton
        v-if="isRunning || order.state === 'ended'"
        :label="t('Check out', '结账')"
        :confirm="leavingTerms"
        :act="() => api.post('/api/order/checkout', { order_id })"
      />
      <UiButton
        v-if="canStartEarly"
        :label="t('Start early', '提前开始')"
        :act="() => api.post('/api/reservation/start-early', { order_id })"
      />
      <UiButton
        v-if="isRunning && policy.data?.max_overtime_minutes && !visit.keeps_playing"
        :label="t('Keep playing', '超时继续打')"
        :confirm="
          t(
            'You are not checked out when your time ends, and overtime is billed by the minute.',
            '到时不自动结账，超时部分按分钟计费。',
          )
        "
        :act="() => api.post('/api/order/keep-playing', { order_id })"
      />
      <UiButton
        v-if="isRunning && policy.data?.table_changes"
        :label="t('Change table', '换台')"
        @press="sheet = 'table'"
      />
      <UiButton :label="t('Guests', '邀请好友')" @press="sheet = 'guests'" />
    </view>
    <NotifyButton :templates="['visit_ending', 'checkout_coming', 'emergency_code']" />
    <UiSheet v-if="sheet === 'extend' && policy.data" :title="t('Extend by', '续时')" @close="sheet = null">
      <view class="pair">
        <UiButton
          v-for="length in lengthsUnder(policy.data, [60, 90, 120], 30)"
          :key="length.value"
          :label="length.label"
          :act="() => extend(length.value)"
        />
      </view>
      <view class="muted">{{ t('You see the price before you pay.', '支付前可查看价格。') }}</view>
    </UiSheet>
    <ChangeTableSheet
      v-if="sheet === 'table'"
      :order-id="order_id"
      :venue-id="visit.venue_id"
      @close="sheet = null"
    />
    <GuestSheet v-if="sheet === 'guests'" :order-id="order_id" :guests="visit.guests" @close="sheet = null" />
  </view>
</template>
