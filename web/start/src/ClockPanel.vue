<script setup lang="ts">
import { dayAndTime, DEFAULT_ZONE, duration } from '@shared/time'
import { ref } from 'vue'

import { act, type Clock, isBusy } from './dev'
import { language, t } from './language'

defineProps<{ clock: Clock }>()

const STEP_MINUTES = [1, 10, 30, 60, 24 * 60]
const HISTORY_DAYS = 21
const daysPlayed = ref<number | null>(null)

async function playHistory(): Promise<void> {
  for (daysPlayed.value = 0; daysPlayed.value < HISTORY_DAYS; daysPlayed.value++) {
    if (!(await act('history', { days: 1 }))) break
  }
  daysPlayed.value = null
}
</script>

<template>
  <section>
    <h2>{{ dayAndTime(clock.now, DEFAULT_ZONE, language) }}</h2>
    <p class="quiet">
      {{
        clock.running
          ? t('Shanghai time, running.', '北京时间，正常走动。')
          : t('Shanghai time, standing still.', '北京时间，已暂停。')
      }}
      {{ t('Moving it runs every timer on the way.', '拨快时钟会依次触发途中的定时任务。') }}
    </p>
    <div class="row">
      <button
        v-for="minutes in STEP_MINUTES"
        :key="minutes"
        :disabled="isBusy"
        @click="act('clock/advance', { seconds: minutes * 60 })"
      >
        + {{ duration(minutes, language) }}
      </button>
      <button :disabled="isBusy" @click="playHistory">
        {{ t('Play three weeks of trade', '模拟经营三周') }}
      </button>
      <progress v-if="daysPlayed !== null" :value="daysPlayed" :max="HISTORY_DAYS" />
    </div>
  </section>
</template>
