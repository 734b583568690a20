<script setup lang="ts">
import { danger, primary, withConfirmation, withForm } from '@/core/acts'
import { api } from '@/core/api'
import { when } from '@/core/format'
import { t } from '@/core/language'
import { usePages } from '@/core/pages'
import { currentVenue } from '@/core/place'
import { optional } from '@/forms/field'
import { moment, paragraph, text } from '@/forms/inputs'
import { twoLines } from '@/parts/cells'
import PagedList from '@/parts/PagedList.vue'
import { pagedTable } from '@/parts/table'
import ToolBar from '@/parts/ToolBar.vue'

const { venue_id } = currentVenue()

const post = withForm(t('Post an announcement', '发布公告'), {
  fields: {
    title: text(t('Title', '标题'), { wide: true }),
    text: paragraph(t('Text', '内容'), { max: 2000 }),
    until: optional(moment(t('Show until', '展示至'))),
  },
  submit: (given) => api.post('/api/admin/announcement/create', { ...given, venue_id }),
})

const table = pagedTable(
  usePages('/api/announcement/list', () => ({ venue_id })),
  {
    empty: t('No announcements.', '暂无公告。'),
    columns: [
      [t('Announcement', '公告'), (row) => twoLines(row.title, row.text)],
      [t('Posted', '发布时间'), (row) => when(row.posted_at)],
      [t('Shown until', '展示至'), (row) => when(row.until)],
    ],
    acts: ({ announcement_id, title }) => [
      danger(
        withConfirmation(t('Take down', '撤下'), title, () =>
          api.post('/api/admin/announcement/remove', { venue_id, announcement_id }),
        ),
      ),
    ],
  },
)
</script>

<template>
  <ToolBar :acts="[primary(post)]" />
  <PagedList :table />
</template>
