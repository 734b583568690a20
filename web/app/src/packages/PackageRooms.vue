<script setup lang="ts">
import { computed, ref } from 'vue'

import { dotted, lasting, when } from '@/core/format'
import { t } from '@/core/language'
import { book, NOW, startOf } from '@/packages/packages'
import { yuan } from '@shared/money'
import type { Schemas } from '@shared/routes'
import { timeOf } from '@shared/time'

type Room = Schemas['PackageRoom']
type Stay = Schemas['PackageStay']

const props = defineProps<{
  rooms: Room[]
  zone: string
  /** A voucher pays for the package, so its price is left out. */
  isPrepaid?: boolean
  afterBooking: (order: Schemas['Order']) => unknown
}>()

const picked = ref(0)
const starts = computed(() =>
  [...new Set(props.rooms.flatMap(({ stays }) => stays.map(startOf)))].sort((a, b) => a - b),
)
const start = computed(() => (starts.value.includes(picked.value) ? picked.value : starts.value[0]))
const startChoices = computed(() =>
  starts.value.map((value) => ({
    value,
    label: value === NOW ? t('Now', '现在') : timeOf(value, props.zone),
  })),
)
const free = computed(() =>
  props.rooms.flatMap((room) => {
    const stay = room.stays.find((stay) => startOf(stay) === start.value)
    return stay ? [{ room, stay }] : []
  }),
)

function describe(room: Room, stay: Stay): string {
  return dotted(
    lasting(stay.minutes),
    t(`up to ${room.capacity}`, `最多 ${room.capacity} 人`),
    room.deposit_fen > 0 && t(`deposit ${yuan(room.deposit_fen)}`, `押金 ${yuan(room.deposit_fen)}`),
    // The server works out the saving for a room's first start only.
    !props.isPrepaid &&
      stay === room.stays[0] &&
      t(`save ${yuan(room.saving_fen)}`, `省 ${yuan(room.saving_fen)}`),
  )
}

const label = computed(() => {
  const isNow = start.value === NOW
  if (props.isPrepaid) return isNow ? t('Start with it', '用券开始') : t('Reserve with it', '用券预订')
  return isNow ? t('Start now', '立即开始') : t('Reserve', '预订')
})

const take = async (room: Room, stay: Stay) => props.afterBooking(await book(room.resource_id, stay))
</script>

<template>
  <view class="stack">
    <UiChoices
      v-if="starts.length > 1"
      :model-value="start"
      layout="grid"
      :label="t('Start', '开始时间')"
      :choices="startChoices"
      @update:model-value="picked = $event"
    />
    <view v-if="start" class="strong">
      {{ start === NOW ? t('From now', '马上开始') : when(start, zone) }}
    </view>
    <UiRow
      v-for="{ room, stay } in free"
      :key="room.resource_id"
      :title="room.name"
      :note="describe(room, stay)"
      :value="isPrepaid ? '' : yuan(room.price_fen)"
    >
      <UiButton small kind="primary" :label="label" :act="() => take(room, stay)" />
    </UiRow>
    <view v-if="free.length === 0" class="notice tone-info">
      {{ t('Nothing is free for it that day.', '当天没有可用的时段，请另选日期。') }}
    </view>
  </view>
</template>
