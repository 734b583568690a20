<script setup lang="ts">
import type { Schemas } from '@shared/routes'
import { addDays, dateOf, millis } from '@shared/time'
import { h, ref } from 'vue'

import { can } from '@/core/access'
import { primary, withForm } from '@/core/acts'
import { api } from '@/core/api'
import { openDialog } from '@/core/dialogs'
import { day, dotted, hoursOf, today } from '@/core/format'
import { t } from '@/core/language'
import { useLoad } from '@/core/load'
import { currentVenue } from '@/core/place'
import { moment } from '@/forms/inputs'
import DayStepper from '@/parts/DayStepper.vue'
import ToolBar from '@/parts/ToolBar.vue'
import WhenLoaded from '@/parts/WhenLoaded.vue'

import ClassRoster from './ClassRoster.vue'
import { coachOptions, courseField, NEW_COURSE } from './course'

type Class = Schemas['Class']

const { venue_id, time_zone } = currentVenue()
const firstDay = ref(today())

async function read() {
  const [classes, coaches] = await Promise.all([
    api.all('/api/admin/class/list', { venue_id, date: firstDay.value, days: 7 }),
    coachOptions(venue_id),
  ])
  return classes
    .filter(({ state }) => state !== 'withdrawn')
    .map((lesson) => ({ ...lesson, coach: coaches.find(({ value }) => value === lesson.coach_id)?.label }))
}
const week = useLoad(read, { input: () => firstDay.value, everySeconds: 30 })
const dates = () => Array.from({ length: 7 }, (_, offset) => addDays(firstDay.value, offset))

const add = withForm(t('Add a class', '加一节课'), {
  fields: { start: moment(t('Start', '开始时间')), course: courseField(venue_id) },
  initial: { course: NEW_COURSE },
  submit: (given) => api.post('/api/admin/class/create', { ...given, venue_id }),
})

function toneOf(lesson: Class) {
  if (lesson.state === 'cancelled' || millis(lesson.end) < api.now()) return 'info'
  return lesson.booked >= lesson.capacity ? 'warning' : 'primary'
}

function open(lesson: Class) {
  const latest = () => week.data?.find(({ class_id }) => class_id === lesson.class_id) ?? lesson
  openDialog(lesson.name, () => h(ClassRoster, { lesson: latest() }), { wide: true })
}
</script>

<template>
  <ToolBar :acts="[can('manage', { venue_id }) && primary(add)]">
    <DayStepper v-model="firstDay" :step="7" />
  </ToolBar>
  <WhenLoaded v-slot="{ data }" :load="week">
    <el-empty
      v-if="!data.length"
      class="card"
      :description="t('No classes in these seven days.', '这七天没有课程。')"
    />
    <div v-else class="week">
      <section v-for="date in dates()" :key="date" class="card">
        <h3>{{ day(date) }}</h3>
        <button
          v-for="lesson in data.filter(({ start }) => dateOf(start, time_zone) === date)"
          :key="lesson.class_id"
          :class="toneOf(lesson)"
          @click="open(lesson)"
        >
          <small>{{ dotted(hoursOf(lesson), lesson.coach) }}</small>
          <strong>{{ lesson.name }}</strong>
          <small v-if="lesson.state === 'cancelled'">{{ t('Cancelled', '已取消') }}</small>
          <small v-else>
            {{
              dotted(
                `${lesson.booked} / ${lesson.capacity}`,
                lesson.waiting > 0 && t(`${lesson.waiting} waiting`, `候补 ${lesson.waiting}`),
              )
            }}
          </small>
        </button>
      </section>
    </div>
  </WhenLoaded>
</template>

<style scoped>
.week,
section,
button {
  display: grid;
  align-content: start;
  gap: 8px;
}
section {
  padding: 10px;
}
button {
  gap: 0;
  padding: 8px;
  border: 0;
  border-left: 3px solid var(--tone);
  border-radius: 8px;
  background: var(--tint);
  color: var(--tone);
  text-align: left;
}
@media (width > 800px) {
  .week {
    grid-template-columns: repeat(7, minmax(0, 1fr));
  }
  section {
    min-height: 320px;
  }
}
</style>
