<script setup lang="ts">
import { computed } from 'vue'

import { dotted, hourly } from '@/core/format'
import { t } from '@/core/language'
import { termsOf } from '@/packages/packages'
import { windowOf } from '@/venues/windows'
import { yuan } from '@shared/money'
import type { Schemas } from '@shared/routes'

const props = defineProps<{ venue: Schemas['PublicVenue']; withRates: boolean }>()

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
      label: dotted(offer.name, termsOf(offer)),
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
