<script setup lang="ts">
import type { ItemOf } from '@shared/routes'

import { danger, primary, withConfirmation, withEditor } from '@/core/acts'
import { api } from '@/core/api'
import { when } from '@/core/format'
import { t } from '@/core/language'
import { usePages } from '@/core/pages'
import { optional } from '@/forms/field'
import { link, moment, paragraph, text, whole } from '@/forms/inputs'
import { twoLines } from '@/parts/cells'
import PagedList from '@/parts/PagedList.vue'
import { pagedTable } from '@/parts/table'
import ToolBar from '@/parts/ToolBar.vue'

function edit(label: string, existing?: ItemOf<'/api/admin/affiliate/list'>) {
  return withEditor(label, {
    fields: {
      title: text(t('Title', '标题')),
      rank: whole(t('Place in the list', '排序'), { hint: t('Lower comes first', '数字小的在前') }),
      url: link(t('Address', '链接地址')),
      description: optional(paragraph(t('Description', '描述'))),
      until: optional(moment(t('Show until', '展示至'))),
    },
    initial: existing ?? { rank: 0 },
    submit: (given, changes) =>
      api.post('/api/admin/affiliate/save', existing ? { ...changes, link_id: existing.link_id } : given),
  })
}

const table = pagedTable(
  usePages('/api/admin/affiliate/list', () => ({})),
  {
    empty: t('No links yet.', '还没有推广链接。'),
    columns: [
      [t('Link', '链接'), (row) => twoLines(row.title, row.url)],
      [t('Shown until', '展示至'), (row) => when(row.until)],
      [t('Clicks', '点击数'), (row) => row.clicks, 'number'],
    ],
    acts: (row) => [
      edit(t('Edit', '编辑'), row),
      danger(
        withConfirmation(t('Remove', '删除'), row.title, () =>
          api.post('/api/admin/affiliate/remove', { link_id: row.link_id }),
        ),
      ),
    ],
  },
)
</script>

<template>
  <ToolBar :acts="[primary(edit(t('Add a link', '添加链接')))]" />
  <PagedList :table />
</template>
