<script setup lang="ts">
import { can } from '@/core/access'
import { primary } from '@/core/acts'
import { length, percent } from '@/core/format'
import { say, t } from '@/core/language'
import { usePages } from '@/core/pages'
import { saleTag, twoLines } from '@/parts/cells'
import PagedList from '@/parts/PagedList.vue'
import { pagedTable } from '@/parts/table'
import ToolBar from '@/parts/ToolBar.vue'

import { editCategory } from './categoryForm'
import { priceOf } from './pricing'

const table = pagedTable(
  usePages('/api/admin/category/list', () => ({})),
  {
    empty: t('No categories.', '暂无类目。'),
    columns: [
      [t('Service', '服务'), (row) => twoLines(say(row.name), length(row.minutes))],
      [t('Price', '价格'), (row) => priceOf(row.pricing)],
      [t('State', '状态'), (row) => saleTag(row.on_sale)],
      [t('Platform', '平台佣金'), ({ split }) => split && percent(split.commission), 'number'],
      [t('Worker', '人员分成'), ({ split }) => split && percent(split.worker), 'number'],
    ],
    acts: (category) => [can('administer') && editCategory(t('Edit', '编辑'), category)],
  },
)
</script>

<template>
  <ToolBar v-if="can('administer')" :acts="[primary(editCategory(t('Add a category', '添加类目')))]" />
  <PagedList :table />
</template>
