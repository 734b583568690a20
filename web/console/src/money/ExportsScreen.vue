<script setup lang="ts">
import { ref } from 'vue'

import { can, scopeName } from '@/core/access'
import { api } from '@/core/api'
import { saveSheet } from '@/core/files'
import { t } from '@/core/language'
import { currentScope } from '@/core/place'
import { twoLines } from '@/parts/cells'
import RowTable from '@/parts/RowTable.vue'
import type { Table } from '@/parts/table'

import DateRange from './DateRange.vue'
import { lastDays } from './range'

const scope = currentScope()
const range = ref(lastDays(30))

const sheets = (
  [
    {
      kind: 'days',
      name: t('Daily figures', '每日经营数据'),
      about: t('A row for each day and venue', '每天每个门店一行'),
    },
    {
      kind: 'ledger',
      name: t('Ledger', '账本'),
      about: t('A row for each entry, for the accountant', '每条分录一行，供会计使用'),
    },
    {
      kind: 'audit',
      name: t('Audit log', '操作日志'),
      about: t('A row for each thing that staff did', '每次员工操作一行'),
    },
  ] as const
).filter(({ kind }) => kind !== 'ledger' || can('own', scope))

const table: Table<(typeof sheets)[number]> = {
  empty: '',
  columns: [[t('Sheet for Excel', 'Excel 表格'), ({ name, about }) => twoLines(name, about)]],
  acts: ({ kind, name }) => [
    {
      label: t('Download', '下载'),
      async run() {
        const { from, through } = range.value
        const csv = await api.download(`/api/admin/export/${kind}`, { ...scope, from, through })
        saveSheet(`${scopeName(scope)} ${name} ${from} ${through}`, csv)
      },
    },
  ],
}
</script>

<template>
  <DateRange v-model="range" />
  <RowTable :table :rows="sheets" />
  <small>
    {{
      t(
        'Up to 93 days at a time. Rooms, members and products are imported on their own pages.',
        '每次最多 93 天。包厢、会员和商品请在各自页面导入。',
      )
    }}
  </small>
</template>
