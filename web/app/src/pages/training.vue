<script setup lang="ts">
import { computed, ref } from 'vue'

import { costOf } from '@/classes/classes'
import { api } from '@/core/api'
import { dotted, lasting } from '@/core/format'
import { t } from '@/core/language'
import { useLoad } from '@/core/load'
import { goInstead } from '@/core/navigation'
import { comingDays, dayChoices } from '@/core/options'
import { placeOrder } from '@/orders/placing'
import { dateOf, DEFAULT_ZONE, timeOf } from '@shared/time'

const props = defineProps<{ venue: string; coach: string }>()

const date = ref('')
const start = ref('')
const who = computed(() => ({ venue_id: props.venue, coach_id: props.coach }))

const offer = useLoad(async () => {
  const { venue_id, coach_id } = who.value
  const [{ time_zone }, coaches] = await Promise.all([
    api.get('/api/venue/detail', { venue_id }),
    api.all('/api/coach/list', { venue_id }),
  ])
  const coach = coaches.find((coach) => coach.coach_id === coach_id)
  if (!coach?.training) throw new Error(t('This coach offers no training now.', '该教练暂不提供私教课。'))
  date.value ||= dateOf(api.now(), time_zone)
  return { ...coach, training: coach.training, time_zone, dates: comingDays(time_zone, 28) }
})
const slots = useLoad(async () =>
  date.value ? api.all('/api/coach/slots', { ...who.value, date: date.value }) : undefined,
)
const choices = computed(() =>
  (slots.data ?? []).map((slot) => ({
    value: slot.start,
    label: timeOf(slot.start, offer.data?.time_zone ?? DEFAULT_ZONE),
  })),
)

async function book() {
  const booking = await placeOrder('/api/coach/book', { ...who.value, start: start.value })
  goInstead(
    booking.state === 'pending' ? `order?orderId=${booking.order_id}` : `class?classId=${booking.class_id}`,
  )
}
</script>

<template>
  <UiScreen :title="t('Personal training', '私教预约')" :load="offer">
    <template v-if="offer.data">
      <view class="hero">
        <view>
          <view class="title">{{ offer.data.name }}</view>
          <view class="muted">
            {{
              dotted(
                offer.data.training.name,
                lasting(offer.data.training.minutes),
                costOf(offer.data.training),
              )
            }}
          </view>
        </view>
        <view v-if="offer.data.bio">{{ offer.data.bio }}</view>
      </view>
      <view class="card">
        <UiChoices v-model="date" layout="scroll" :choices="dayChoices(offer.data.dates)" />
        <UiChoices v-model="start" layout="grid" :choices="choices" />
        <UiState
          :load="slots"
          :empty="t('The coach has no free time on this day.', '教练当天没有空闲时段。')"
        />
      </view>
      <view class="dock">
        <UiButton
          kind="primary"
          :label="t('Book', '预约')"
          :disabled="!choices.some((choice) => choice.value === start)"
          :act="book"
        />
      </view>
    </template>
  </UiScreen>
</template>
