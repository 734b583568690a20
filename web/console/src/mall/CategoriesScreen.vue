<script setup lang="ts">
import { yuan } from '@shared/money'
import type { ItemOf } from '@shared/routes'

import { can } from '@/core/access'
import { primary, withEditor } from '@/core/acts'
import { api } from '@/core/api'
import { percent } from '@/core/format'
import { say, t } from '@/core/language'
import { usePages } from '@/core/pages'
import { money, percentage } from '@/forms/inputs'
import { bilingualName, ownId } from '@/forms/label'
import PagedList from '@/parts/PagedList.vue'
import { pagedTable } from '@/parts/table'
import ToolBar from '@/parts/ToolBar.vue'

function edit(label: string, initial?: ItemOf<'/api/admin/product/categories'>) {
  return withEditor(label, {
    fields: {
      category_id: ownId(),
      name: bilingualName(),
      min_price_fen: money(t('Lowest price', '最低价')),
      max_price_fen: money(t('Highest price', '最高价')),
      commission: percentage(t('Commission', '佣金')),
    },
    initial,
    submit: (given, changes) =>
      api.post(
        '/api/admin/product/save-category',
        initial ? { ...changes, category_id: initial.category_id } : given,
      ),
  })
}

const table = pagedTable(
  usePages('/api/admin/product/categories', () => ({})),
  {
    empty: t('No categories.', '暂无类目。'),
    columns: [
      [t('Category', '类目'), (row) => say(row.name)],
      [t('Prices allowed', '价格范围'), (row) => `${yuan(row.min_price_fen)} – ${yuan(row.max_price_fen)}`],
      [t('Commission', '佣金'), (row) => percent(row.commission), 'number'],
    ],
    acts: (category) => [can('administer') && edit(t('Edit', '编辑'), category)],
  },
)
</script>

<template>
  <ToolBar v-if="can('administer')" :acts="[primary(edit(t('Add a category', '添加类目')))]" />
  <PagedList :table />
</template>
