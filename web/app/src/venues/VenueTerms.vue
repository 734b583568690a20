<script setup lang="ts">
import { computed } from 'vue'

import { dotted, hourly } from '@/core/format'
import { say, t } from '@/core/language'
import { yuan } from '@shared/money'
import type { Schemas } from '@shared/routes'
import { WEEKDAYS } from '@shared/time'

const props = defineProps<{ venue: Schemas['PublicVenue']; withRates: boolean }>()

const DAY_KEYS = ['mon', 'tue', 'wed', 'thu', 'fri', 'sat', 'sun']

function daysOf(weekdays: string[]): string {
  if (weekdays.length % 7 === 0) return t('Daily', '每天')
  const numbers = weekdays.map((day) => DAY_KEYS.indexOf(day)).sort()
  const names = numbers.map((number) => say(WEEKDAYS[number]!))
  const isRun = numbers.length > 2 && numbers.every((number, index) => number === numbers[0]! + index)
  return isRun ? `${names[0]}–${names[names.length - 1]}` : names.join(' ')
}

function windowOf({ weekdays = [], from, to }: Schemas['WeeklyWindow']): string {
  const isAllDay = from === '00:00' && (to === '24:00' || to === from)
  return `${daysOf(weekdays)} ${isAllDay ? t('24 hours', '全天') : `${from}–${to}`}`
}

const rates = computed(() => {
  const { bands = [], packages = [], fallback_hourly_fen } = props.venue.prices
  return [
    ...bands.map((band) => ({
      label: dotted(windowOf(band), band.resource_type),
      value: hourly(band.hourly_fen),
    })),
    {
      label: bands.length > 0 ? t('Other times', '其他时段') : t('At all times', '全时段'),
      value: hourly(fallback_hourly_fen),
    },
    ...packages.map((offer) => ({
      label: dotted(offer.name, windowOf(offer)),
      value: yuan(offer.price_fen),
    })),
  ]
})
</script>

<template>
  <view class="card">
    <UiFact
      v-for="(hours, index) in venue.hours.weekly"
      :key="index"
      :label="t('Open', '营业时间')"
      :value="windowOf(hours)"
    />
    <template v-if="withRates">
      <view class="rule" />
      <UiFact v-for="rate in rates" :key="rate.label" :label="rate.label" :value="rate.value" />
    </template>
  </view>
</template>
