<script setup lang="ts">
import { computed } from 'vue'

import { api } from '@/core/api'
import { lasting } from '@/core/format'
import { t } from '@/core/language'
import { useLoad } from '@/core/load'
import type { Schemas } from '@shared/routes'
import { timeOf } from '@shared/time'

const props = defineProps<{
  orderId: string
  visit: Schemas['Visit']
  offer: Schemas['Package']
  afterExtending: () => unknown
}>()

const DAY_MINUTES = 24 * 60

const order_id = props.orderId
const quote = useLoad(() => api.get('/api/order/quote', { order_id }))

const minuteOfDay = (time: string) => Number(time.slice(0, 2)) * 60 + Number(time.slice(3))
/** A package with no length of its own lasts until its window ends. */
const wanted = computed(() => {
  const { offer, visit } = props
  const untilEnd = minuteOfDay(offer.to) - minuteOfDay(timeOf(visit.end, visit.time_zone))
  return offer.minutes ?? ((untilEnd + DAY_MINUTES) % DAY_MINUTES || DAY_MINUTES)
})
const minutes = computed(() => Math.min(wanted.value, quote.data?.longest_minutes ?? 0))

async function extend() {
  await api.post('/api/order/extend', { order_id, minutes: minutes.value })
  await props.afterExtending()
}
</script>

<template>
  <view class="stack">
    <UiState :load="quote" />
    <template v-if="quote.data">
      <view v-if="minutes < wanted" class="notice tone-warning">
        {{
          t(
            `You can add only ${lasting(minutes)}, and the voucher is spent whole.`,
            `最多只能续 ${lasting(minutes)}，团购券将整张核销。`,
          )
        }}
      </view>
      <UiButton
        kind="primary"
        :label="t(`Extend by ${lasting(minutes)} with it`, `用券续时 ${lasting(minutes)}`)"
        :disabled="minutes === 0"
        :act="extend"
      />
    </template>
  </view>
</template>
