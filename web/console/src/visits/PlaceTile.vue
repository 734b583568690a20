<script setup lang="ts">
import { yuan } from '@shared/money'
import { countdown, dateOf, millis, timeOf } from '@shared/time'
import { RESOURCE_STATUSES } from '@shared/words'
import { computed } from 'vue'

import { currentZone, dotted, hoursOf, today } from '@/core/format'
import { say, t } from '@/core/language'
import { customerName } from '@/core/names'
import { doorsOf, isOffline, wasNeverHeard } from '@/devices/devices'
import { visitActs } from '@/orders/acts'
import ActBar from '@/parts/ActBar.vue'
import { Drawn, tag } from '@/parts/cells'
import { DEVICE_ALERTS } from '@/words/devices'

import type { FloorPlace } from './floor'
import { placeActs } from './overrides'

const { place, now } = defineProps<{ place: FloorPlace; now: number }>()
defineEmits<{ open: [] }>()

const timing = computed(() => {
  const visit = place.current?.order.visit
  if (!visit) return undefined
  const [start, end] = [millis(visit.start), millis(visit.end)]
  const done = Math.min(1, Math.max(0, (now - start) / (end - start)))
  if (place.current?.order.state === 'ended')
    return { done, clock: t('Ended', '已到时'), label: timeOf(end, visit.time_zone) }
  if (now < start) return { done, clock: countdown(start - now), label: t('to go', '后开始') }
  if (now > end) return { done, clock: `+${countdown(now - end)}`, label: t('over', '已超时'), isOver: true }
  return { done, clock: countdown(end - now), label: t('left', '剩余') }
})

const nextVisit = computed(() => {
  const visit = place.next?.order.visit
  if (!visit) return t('No next booking', '暂无后续预订')
  const isToday = dateOf(visit.start, currentZone()) === today()
  return `${isToday ? t('Next', '下一场') : t('Tomorrow', '明天')} ${hoursOf(visit)}`
})

const health = computed(() => {
  const { devices, power_until } = place
  const [offline, unheard] = [devices.filter(isOffline).length, devices.filter(wasNeverHeard).length]
  if (!devices.length) return { tone: 'info', words: t('No devices', '未接设备') }
  if (offline) return { tone: 'danger', words: t(`${offline} offline`, `${offline} 台设备离线`) }
  const [alert] = devices.flatMap(({ alerts }) => alerts)
  if (alert) return { tone: 'danger', words: say(DEVICE_ALERTS[alert]) }
  if (unheard)
    return { tone: 'warning', words: t(`${unheard} not yet connected`, `${unheard} 台设备尚未连接`) }
  return {
    tone: 'success',
    words: dotted(t('No faults', '设备无异常'), power_until && t('power on', '通电')),
  }
})

const due = computed(() => place.current?.order.due_fen)
const acts = computed(() => [
  ...doorsOf(place),
  ...(place.current ? visitActs(place.current.order) : []),
  ...placeActs(place),
])
</script>

<template>
  <article class="card" :class="RESOURCE_STATUSES[place.status][2]" :aria-label="place.name">
    <button class="summary" @click="$emit('open')">
      <span class="row heading">
        <h2>{{ place.name }}</h2>
        <Drawn :content="tag(RESOURCE_STATUSES[place.status])" />
      </span>
      <template v-if="timing && place.current">
        <span class="clock" :class="{ danger: timing.isOver }">
          {{ timing.clock }}
          <small>{{ timing.label }}</small>
        </span>
        <span class="bar"><span :style="{ width: `${timing.done * 100}%` }" /></span>
        <span>{{ dotted(customerName(place.current.customer), yuan(place.current.order.fee_fen)) }}</span>
        <strong v-if="due" class="due">{{ t(`${yuan(due)} due`, `待收 ${yuan(due)}`) }}</strong>
      </template>
      <span v-else class="note">
        {{ dotted(place.resource_type, t(`Up to ${place.capacity} people`, `可容纳 ${place.capacity} 人`)) }}
      </span>
      <small class="next">{{ nextVisit }}</small>
      <small class="health" :class="health.tone">{{ health.words }}</small>
    </button>
    <ActBar :acts :most="1" />
  </article>
</template>

<style scoped>
article {
  display: flex;
  flex-direction: column;
  gap: 10px;
  padding: 12px;
  border-top: 4px solid var(--tone);
  background: linear-gradient(var(--tint), #fff 70px);
}
.summary {
  display: flex;
  flex: 1;
  flex-direction: column;
  align-items: stretch;
  gap: 3px;
  padding: 0;
  border: 0;
  background: none;
  color: inherit;
  text-align: left;
}
.heading {
  justify-content: space-between;
  gap: 2px 8px;
}
.clock {
  color: var(--tone);
  font-size: 26px;
  font-variant-numeric: tabular-nums;
  font-weight: 700;
}
.clock small {
  white-space: nowrap;
}
@media (width <= 800px) {
  .clock {
    font-size: 22px;
  }
}
.bar,
.bar span {
  display: block;
  height: 4px;
  border-radius: 2px;
  background: var(--tint);
}
.bar span {
  background: var(--tone);
}
.due {
  color: var(--el-color-danger);
}
.next {
  margin-top: auto;
  padding-top: 6px;
}
.health::before {
  content: '● ';
  color: var(--tone);
}
.health.danger {
  color: var(--tone);
  font-weight: 600;
}
.acts > :deep(.el-button) {
  flex: 1;
  padding: 0 8px;
}
</style>
