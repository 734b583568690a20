<script setup lang="ts">
import { addDays } from '@shared/time'

import { t } from '@/core/language'
import DateInput from '@/parts/DateInput.vue'

import { businessDay, endOfLastMonth, lastDays, type Range } from './range'

const range = defineModel<Range>({ required: true })

const monthEnd = endOfLastMonth()
const yesterday = addDays(businessDay(), -1)
const usual = [
  { label: t('Today', '今天'), ...lastDays(1) },
  { label: t('Yesterday', '昨天'), from: yesterday, through: yesterday },
  { label: t('7 days', '近 7 天'), ...lastDays(7) },
  { label: t('30 days', '近 30 天'), ...lastDays(30) },
  { label: t('Last month', '上月'), from: `${monthEnd.slice(0, 8)}01`, through: monthEnd },
]
</script>

<template>
  <div class="row">
    <DateInput
      :model-value="range.from"
      :label="t('First day', '开始日期')"
      @update:model-value="range = { ...range, from: $event }"
    />
    –
    <DateInput
      :model-value="range.through"
      :label="t('Last day', '结束日期')"
      @update:model-value="range = { ...range, through: $event }"
    />
    <div class="chips">
      <button
        v-for="{ label, from, through } in usual"
        :key="label"
        class="chip"
        :aria-pressed="from === range.from && through === range.through"
        @click="range = { from, through }"
      >
        {{ label }}
      </button>
    </div>
  </div>
</template>
