<script setup lang="ts">
import { danger, primary, withConfirmation, withEditor, withForm } from '@/core/acts'
import { api } from '@/core/api'
import { day, dotted, length, today, weekdayNames } from '@/core/format'
import { t } from '@/core/language'
import { usePages } from '@/core/pages'
import { currentVenue } from '@/core/place'
import { weekdays } from '@/forms/choices'
import { optional } from '@/forms/field'
import { date, timeOfDay } from '@/forms/inputs'
import { twoLines } from '@/parts/cells'
import PagedList from '@/parts/PagedList.vue'
import { pagedTable } from '@/parts/table'
import ToolBar from '@/parts/ToolBar.vue'

import { costOf, courseField, NEW_COURSE } from './course'
import { mentionDifferences, showDifferences } from './differences'
import { editClassRules } from './rules'

const { venue_id } = currentVenue()
const fields = {
  weekdays: weekdays(),
  time: timeOfDay(t('At', '上课时间')),
  from: date(t('First day', '开始日期')),
  through: optional(date(t('Last day', '结束日期'))),
  course: courseField(venue_id),
}

const add = withForm(t('Add a series', '添加每周课程'), {
  wide: true,
  fields,
  initial: { from: today(), weekdays: [], course: NEW_COURSE },
  submit: (given) => api.post('/api/admin/series/create', { ...given, venue_id }).then(mentionDifferences),
})

const table = pagedTable(
  usePages('/api/admin/series/list', () => ({ venue_id })),
  {
    empty: t('No weekly classes yet.', '还没有每周课程。'),
    columns: [
      [
        t('Class', '课程'),
        ({ course }) => twoLines(course.name, dotted(length(course.minutes), costOf(course))),
      ],
      [
        t('When', '时间'),
        (row) => (row.weekdays.length ? `${weekdayNames(row.weekdays)} ${row.time}` : t('Ended', '已结束')),
      ],
      [
        t('Dates', '日期'),
        (row) => `${day(row.from)} – ${row.through ? day(row.through) : t('no end', '长期')}`,
      ],
      [t('Seats', '名额'), (row) => row.course.capacity, 'number'],
    ],
    acts({ series_id, ...series }) {
      return [
        withEditor(t('Edit', '编辑'), {
          wide: true,
          fields,
          initial: series,
          submit: (_, changes) =>
            api.post('/api/admin/series/update', { ...changes, series_id }).then(mentionDifferences),
        }),
        {
          label: t('Differences', '查看差异'),
          run: () => api.get('/api/admin/series/detail', { series_id }).then(showDifferences),
        },
        series.weekdays.length > 0 &&
          danger(
            withConfirmation(
              t('End', '停开'),
              t(
                `Coming classes of ${series.course.name} that nobody has booked are removed.`,
                `「${series.course.name}」无人预约的未来课程将被移除。`,
              ),
              () =>
                api
                  .post('/api/admin/series/update', { series_id, weekdays: [], revision: series.revision })
                  .then(mentionDifferences),
            ),
          ),
      ]
    },
  },
)
</script>

<template>
  <ToolBar :acts="[primary(add), editClassRules(venue_id)]" />
  <PagedList :table />
</template>
