<script setup lang="ts">
import { yuan } from '@shared/money'
import type { Schemas } from '@shared/routes'
import { instantAt, millis, timeOf } from '@shared/time'
import { computed, ref, shallowRef, watch } from 'vue'

import { api, messageOf } from '@/core/api'
import { day, dotted, length, today, when } from '@/core/format'
import { t } from '@/core/language'

/** `prices` is missing while the form has a gap, and the last week that could be drawn stays. */
const { prices, zone } = defineProps<{ prices?: Schemas['Prices']; zone: string }>()

const TYPING_PAUSE_MS = 300
const HOURS = [...Array(24).keys()]

const type = ref<string>()
const start = ref(instantAt(today(zone), '19:00', zone))
const minutes = ref(120)
const preview = shallowRef<Schemas['PricePreview']>()
const refusal = ref('')

const types = computed(() => {
  const rules = [...(prices?.bands ?? []), ...(prices?.overrides ?? []), ...(prices?.packages ?? [])]
  return [...new Set(rules.flatMap((rule) => rule.resource_type ?? []))]
})

watch(
  () =>
    prices && {
      prices,
      time_zone: zone,
      resource_type: type.value,
      start: start.value,
      minutes: minutes.value,
    },
  (input, _, onCleanup) => {
    if (!input) return
    let isStale = false
    const timer = setTimeout(async () => {
      const outcome = await api.post('/api/admin/venue/preview-prices', input).catch(messageOf)
      if (isStale) return
      refusal.value = typeof outcome === 'string' ? outcome : ''
      if (typeof outcome !== 'string') preview.value = outcome
    }, TYPING_PAUSE_MS)
    onCleanup(() => {
      isStale = true
      clearTimeout(timer)
    })
  },
  { immediate: true },
)

const dearest = computed(() =>
  Math.max(1, ...(preview.value?.days ?? []).flatMap((day) => day.lines.map((line) => line.hourly_fen ?? 0))),
)

function look({ hourly_fen, minutes }: Schemas['QuoteLine']) {
  const strength = (hourly_fen ?? 0) / dearest.value
  const background = `color-mix(in srgb, var(--el-color-primary) ${strength ** 2 * 100}%, #f1f1fd)`
  return { flex: `${minutes} 0 0`, background, color: strength > 0.78 ? '#fff' : 'inherit' }
}

const hourOf = (date: string, hour: number) => instantAt(date, `${String(hour).padStart(2, '0')}:00`, zone)
</script>

<template>
  <section class="stack" :aria-label="t('Preview', '价格预览')">
    <div class="row">
      <h2>{{ t('The next seven days', '未来七天预览') }}</h2>
      <el-select
        v-if="types.length"
        v-model="type"
        clearable
        :placeholder="t('Any type', '通用类型')"
        :aria-label="t('Type', '类型')"
      >
        <el-option v-for="name in types" :key="name" :value="name" :label="name" />
      </el-select>
    </div>
    <el-alert v-if="refusal" type="error" :title="refusal" :closable="false" show-icon />
    <el-skeleton v-if="!preview && !refusal" animated aria-busy="true" />
    <div v-if="preview" class="week" :class="{ stale: refusal || !prices }">
      <span />
      <div class="day scale">
        <small v-for="hour in ['00', '06', '12', '18']" :key="hour">{{ hour }}:00</small>
      </div>
      <template v-for="{ date, lines } in preview.days" :key="date">
        <small>{{ day(date) }}</small>
        <div class="day">
          <span v-for="line in lines" :key="line.start" :style="look(line)">
            {{ (line.hourly_fen ?? 0) / 100 }}
          </span>
          <div class="hours">
            <button
              v-for="hour in HOURS"
              :key="hour"
              type="button"
              tabindex="-1"
              :title="timeOf(hourOf(date, hour), zone)"
              :class="{ chosen: millis(hourOf(date, hour)) === millis(start) }"
              @click="start = hourOf(date, hour)"
            />
          </div>
        </div>
      </template>
    </div>
    <template v-if="preview?.quote">
      <small>
        {{
          t(
            'Yuan per hour. Tap an hour to price a stay from then.',
            '单位：元/小时。点击任一时刻可试算价格。',
          )
        }}
      </small>
      <div class="chips">
        <button
          v-for="choice in [60, 120, 180, 300, 540]"
          :key="choice"
          type="button"
          class="chip"
          :aria-pressed="choice === minutes"
          @click="minutes = choice"
        >
          {{ length(choice) }}
        </button>
      </div>
      <p>
        {{ when(start, zone) }} →
        <strong>{{ yuan(preview.quote.total_fen) }}</strong>
        <small v-for="line in preview.quote.lines" :key="line.start">
          <br />
          {{ dotted(line.band, length(line.minutes), yuan(line.amount_fen)) }}
        </small>
      </p>
    </template>
  </section>
</template>

<style scoped>
section {
  position: sticky;
  top: 72px;
}
.week {
  display: grid;
  grid-template-columns: max-content minmax(0, 1fr);
  align-items: center;
  gap: 3px 8px;
}
.stale {
  opacity: 0.4;
}
.day {
  position: relative;
  display: flex;
  overflow: hidden;
  border-radius: 5px;
}
.day > span {
  overflow: hidden;
  box-shadow: inset -1px 0 #fff;
  font-size: 11px;
  line-height: 32px;
  text-align: center;
  white-space: nowrap;
}
.scale > small,
.hours > button {
  flex: 1 1 0;
}
.hours {
  position: absolute;
  inset: 0;
  display: flex;
}
.hours > button {
  padding: 0;
  border: 0;
  background: none;
}
.hours > .chosen {
  box-shadow: inset 3px 0 #ffb020;
}
</style>
