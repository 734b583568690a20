<script setup lang="ts">
import { ref } from 'vue'

import { costOf, seatsOf } from '@/classes/classes'
import { api } from '@/core/api'
import { dotted, lasting } from '@/core/format'
import { t } from '@/core/language'
import { useLoad } from '@/core/load'
import { comingDays, dayChoices } from '@/core/options'
import type { Schemas } from '@shared/routes'
import { dateOf, timeOf } from '@shared/time'

const props = defineProps<{ venue: string }>()

const date = ref('')
const place = useLoad(async () => {
  const venue = await api.get('/api/venue/detail', { venue_id: props.venue })
  date.value ||= dateOf(api.now(), venue.time_zone)
  return { name: venue.name, dates: comingDays(venue.time_zone, 28) }
})
const classes = useLoad(
  async () =>
    date.value ? api.all('/api/class/list', { venue_id: props.venue, date: date.value }) : undefined,
  { every: 30 },
)
const coaches = useLoad(() => api.all('/api/coach/list', { venue_id: props.venue }))

const coachOf = (lesson: Schemas['Class']) =>
  coaches.data?.find(({ coach_id }) => coach_id === lesson.coach_id)?.name
</script>

<template>
  <UiScreen :title="place.data?.name ?? t('Classes', '课程')" :load="place">
    <template v-if="place.data">
      <UiChoices v-model="date" layout="scroll" :choices="dayChoices(place.data.dates)" />
      <view class="card">
        <UiRow
          v-for="lesson in classes.data"
          :key="lesson.class_id"
          :title="`${timeOf(lesson.start, lesson.time_zone)} ${lesson.name}`"
          :note="dotted(lasting(lesson.minutes), coachOf(lesson), costOf(lesson))"
          :to="`class?classId=${lesson.class_id}`"
        >
          <UiTag :words="seatsOf(lesson)" />
        </UiRow>
        <UiState :load="classes" :empty="t('No classes on this day.', '当天没有课程。')" />
      </view>
      <view v-if="coaches.data?.length" class="card">
        <view class="strong">{{ t('Coaches', '教练') }}</view>
        <UiRow
          v-for="coach in coaches.data"
          :key="coach.coach_id"
          icon="me"
          :title="coach.name"
          :note="dotted(coach.training?.name, coach.bio)"
          :to="coach.training ? `training?venue=${venue}&coach=${coach.coach_id}` : undefined"
        />
      </view>
      <view class="card">
        <UiRow icon="coupon" :title="t('Buy a pass', '购买次卡')" :to="`passes?venue=${venue}`" />
        <UiRow icon="calendar" :title="t('My classes', '我的课程')" to="bookings" />
      </view>
    </template>
  </UiScreen>
</template>
