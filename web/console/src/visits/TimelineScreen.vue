<script setup lang="ts">
import { addDays, instantAt, millis, timeOf } from '@shared/time'
import { ORDER_STATES } from '@shared/words'
import { computed, ref } from 'vue'

import { api } from '@/core/api'
import { useNow } from '@/core/clock'
import { day, dotted, hoursOf, today } from '@/core/format'
import { say, t } from '@/core/language'
import { useLoad } from '@/core/load'
import { personName } from '@/core/names'
import { pagesOf, readUntil } from '@/core/pages'
import { currentVenue, pathAt } from '@/core/place'
import DayStepper from '@/parts/DayStepper.vue'
import ToolBar from '@/parts/ToolBar.vue'
import WhenLoaded from '@/parts/WhenLoaded.vue'

import { book } from './overrides'

const HOUR = 3_600_000
const LONGEST_VISIT = 24 * HOUR

const { venue_id, time_zone } = currentVenue()
const now = useNow()
const date = ref(today())
const from = computed(() => millis(instantAt(date.value, '00:00', time_zone)))
// An evening's trade runs on past midnight.
const to = computed(() => millis(instantAt(addDays(date.value, 1), '06:00', time_zone)))
const hours = computed(() =>
  Array.from({ length: (to.value - from.value) / HOUR }, (_, hour) => from.value + hour * HOUR),
)

async function read() {
  const earliest = from.value - LONGEST_VISIT
  const through = new Date(to.value).toISOString()
  const [resources, classes, blocks, orders] = await Promise.all([
    api.all('/api/admin/resource/list', { venue_id }),
    api.all('/api/admin/class/list', { venue_id, date: date.value }),
    api.all('/api/admin/block/list', { venue_id, from: new Date(from.value).toISOString(), through }),
    readUntil(pagesOf('/api/admin/order/list', { venue_id, through, limit: 100 }), (rows) =>
      rows.some(({ visit }) => visit && millis(visit.start) < earliest),
    ),
  ])
  const visits = orders.items.flatMap(({ visit, order_id, state, customer_id, is_taken_up }) => {
    if (!visit || state === 'cancelled' || state === 'expired') return []
    const start = visit.legs.at(-1)?.period.end ?? visit.start
    const last = { resource_id: visit.resource_id, period: { start, end: visit.ended_at ?? visit.end } }
    const look = {
      to: `/orders/${order_id}`,
      tone: ORDER_STATES[state][2],
      name: () => (is_taken_up ? personName(customer_id) : t('Booked by staff', '员工代订')),
    }
    return [...visit.legs, last].map(({ resource_id, period }) => ({ ...look, ...period, resource_id }))
  })
  const lessons = classes
    .filter(({ state }) => state === 'scheduled')
    .map(({ resource_id, start, end, name }) => ({
      resource_id,
      start,
      end,
      to: '/timetable',
      tone: 'primary',
      name: () => name,
    }))
  const closures = blocks.map(({ resource_id, period, reason }) => ({
    ...period,
    resource_id,
    to: pathAt('/resources', { venue_id }),
    tone: 'danger',
    name: () => dotted(t('Maintenance', '维护'), reason),
  }))
  const bars = [...visits, ...lessons, ...closures].filter(
    (bar) => millis(bar.end) > from.value && millis(bar.start) < to.value,
  )
  return resources.map((resource) => ({
    resource,
    bars: bars.filter((bar) => bar.resource_id === resource.resource_id),
  }))
}
const lanes = useLoad(read, { input: () => date.value, everySeconds: 30 })

const share = (instant: number) =>
  `${Math.min(1, Math.max(0, (instant - from.value) / (to.value - from.value))) * 100}%`

/** Opens at the present or, on another day, at the afternoon. */
const vScrolled = {
  mounted(card: HTMLElement) {
    const focus = from.value <= now.value && now.value < to.value ? now.value : from.value + 15 * HOUR
    card.scrollLeft =
      (card.scrollWidth * (focus - from.value)) / (to.value - from.value) - card.clientWidth / 3
  },
}
</script>

<template>
  <ToolBar>
    <DayStepper v-model="date" />
    <strong>{{ day(date) }}</strong>
    <small
      v-for="state in ['unpaid', 'reserved', 'in_use', 'settled'] as const"
      :key="state"
      class="key"
      :class="ORDER_STATES[state][2]"
    >
      {{ say(ORDER_STATES[state]) }}
    </small>
  </ToolBar>
  <WhenLoaded v-slot="{ data }" :load="lanes">
    <el-empty
      v-if="!data.length"
      class="card"
      :description="t('No rooms or tables yet.', '还没有包厢或球桌。')"
    />
    <div v-else v-scrolled class="card">
      <div class="lane scale">
        <strong />
        <div class="track">
          <small v-for="hour in hours" :key="hour">{{ timeOf(hour, time_zone) }}</small>
          <i v-if="from <= now && now < to" :style="{ left: share(now) }" />
        </div>
      </div>
      <div v-for="{ resource, bars } in data" :key="resource.resource_id" class="lane">
        <strong>{{ resource.name }}</strong>
        <div class="track">
          <button
            v-for="hour in hours"
            :key="hour"
            :disabled="hour < now || bars.some((bar) => millis(bar.start) <= hour && hour < millis(bar.end))"
            :aria-label="`${resource.name} ${timeOf(hour, time_zone)}`"
            @click="book(resource, new Date(hour).toISOString()).run()"
          />
          <RouterLink
            v-for="bar in bars"
            :key="bar.to + bar.start"
            :to="bar.to"
            :class="bar.tone"
            :title="`${bar.name()} ${hoursOf(bar)}`"
            :style="{ left: share(millis(bar.start)), right: `calc(100% - ${share(millis(bar.end))})` }"
          >
            <span>
              <b>{{ bar.name() }}</b>
              <br />
              {{ hoursOf(bar) }}
            </span>
          </RouterLink>
          <i v-if="from <= now && now < to" :style="{ left: share(now) }" />
        </div>
      </div>
    </div>
    <small>{{ t('Tap a free hour to book it for a caller.', '点击空闲时段可代客下单。') }}</small>
  </WhenLoaded>
</template>

<style scoped>
.card {
  padding: 0;
  overflow-x: auto;
}
.key::before {
  content: '● ';
  color: var(--tone);
}
.lane {
  display: flex;
  min-width: 1900px;
  min-height: 52px;
  border-top: var(--line);
}
.scale {
  min-height: 28px;
  border: 0;
}
.lane > strong {
  position: sticky;
  left: 0;
  z-index: 2;
  flex: 0 0 92px;
  align-content: center;
  padding: 0 10px;
  border-right: var(--line);
  background: #fff;
  font-size: 13px;
}
.track {
  position: relative;
  display: flex;
  flex: 1;
}
.track > button,
.track > small {
  flex: 1 1 0;
  padding: 4px;
  border: 0;
  border-right: 1px solid #f0f1f6;
  background: none;
}
.track > button:disabled {
  background: #fafbfd;
  cursor: default;
}
.track > button:enabled:hover {
  background: var(--el-color-primary-light-9);
}
.track > a {
  position: absolute;
  top: 6px;
  bottom: 6px;
  padding: 3px 4px;
  overflow: clip;
  border-left: 3px solid var(--tone);
  border-radius: 6px;
  background: color-mix(in srgb, var(--tone) 16%, #fff);
  color: var(--tone);
  font-size: 11px;
  white-space: nowrap;
}
.track > a > span {
  position: sticky;
  left: 96px;
  display: inline-block;
}
.track > i {
  position: absolute;
  top: -1px;
  bottom: 0;
  border-left: 2px solid var(--el-color-danger);
}
</style>
