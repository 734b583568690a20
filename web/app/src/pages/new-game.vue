<script setup lang="ts">
import { computed, reactive } from 'vue'

import { api } from '@/core/api'
import { t } from '@/core/language'
import { useLoad } from '@/core/load'
import { goInstead } from '@/core/navigation'
import { choicesOf, comingDays, dayChoices, lengthChoices } from '@/core/options'
import { TABLE_TYPES } from '@/games/words'
import type { Schemas } from '@shared/routes'
import { dateOf, instantAt, millis } from '@shared/time'

const props = defineProps<{ venue: string }>()

const form = reactive({
  date: '',
  start: '',
  minutes: 120,
  headcount: 2,
  tableType: 'chinese_eight' as Schemas['TableType'],
  slogan: '',
})

const place = useLoad(async () => {
  const venue = await api.get('/api/venue/detail', { venue_id: props.venue })
  form.date ||= dateOf(api.now(), venue.time_zone)
  return { ...venue, dates: comingDays(venue.time_zone, 7) }
})

const HALF_HOURS = Array.from(
  { length: 48 },
  (_, index) => `${String(index >> 1).padStart(2, '0')}:${index % 2 ? '30' : '00'}`,
)
const starts = computed(() => {
  const zone = place.data?.time_zone
  return zone
    ? HALF_HOURS.map((label) => ({ label, value: instantAt(form.date, label, zone) })).filter(
        ({ value }) => millis(value) > api.now(),
      )
    : []
})

async function create() {
  const { start, minutes, headcount } = form
  const { game_id } = await api.post('/api/game/create', {
    venue_id: props.venue,
    start,
    minutes,
    headcount,
    table_type: form.tableType,
    slogan: form.slogan.trim() || null,
  })
  goInstead(`game?gameId=${game_id}`)
}
</script>

<template>
  <UiScreen :title="t('Call a game', '发起球局')" :load="place">
    <template v-if="place.data">
      <view class="card">
        <view class="title">{{ place.data.name }}</view>
        <UiChoices
          v-model="form.date"
          layout="scroll"
          :label="t('Day', '日期')"
          :choices="dayChoices(place.data.dates)"
        />
        <UiChoices v-model="form.start" layout="scroll" :label="t('Start', '开始时间')" :choices="starts" />
        <UiChoices
          v-model="form.minutes"
          :label="t('How long', '时长')"
          :choices="lengthChoices([60, 120, 180, 240])"
        />
      </view>
      <view class="card">
        <UiChoices v-model="form.tableType" :label="t('Game', '玩法')" :choices="choicesOf(TABLE_TYPES)" />
        <UiRow :title="t('Players, with you', '人数（含自己）')">
          <UiStepper v-model="form.headcount" :label="t('players', '人数')" :least="2" :most="12" />
        </UiRow>
        <UiField
          v-model="form.slogan"
          field="slogan"
          :label="t('Slogan', '口号')"
          :hint="t('Optional', '选填')"
        />
      </view>
      <view class="muted">
        {{ t('No table is held until you open one.', '发起球局不会占用球桌，需另行开台。') }}
      </view>
      <view class="dock">
        <UiButton
          kind="primary"
          :label="t('Call the game', '发起')"
          :disabled="!starts.some(({ value }) => value === form.start)"
          :act="create"
        />
      </view>
    </template>
  </UiScreen>
</template>
