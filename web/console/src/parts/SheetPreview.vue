<script setup lang="ts" generic="Row">
import { atOnce, primary } from '@/core/acts'
import { t } from '@/core/language'

import ActBar from './ActBar.vue'
import RowTable from './RowTable.vue'
import type { Preview } from './sheetImport'
import type { Column } from './table'

const props = defineProps<{
  preview: Preview<Row>
  columns: Column<Row>[]
  apply: () => Promise<unknown>
}>()
const emit = defineEmits<{ done: [] }>()

const { rows, problems, problem_count, notes } = props.preview
const unlisted = problem_count - problems.length
const label = t(`Import these (${rows.length})`, `导入这 ${rows.length} 行`)
const confirm = primary(atOnce(label, () => props.apply().then(() => emit('done'))))
const back = { label: t('Back', '返回'), run: () => emit('done') }
</script>

<template>
  <div class="stack">
    <el-alert v-if="notes.length" type="warning" :closable="false">
      <div v-for="note in notes" :key="note">{{ note }}</div>
    </el-alert>
    <el-alert
      v-if="problems.length"
      type="error"
      :closable="false"
      :title="t('Correct these, and import the sheet again', '请修正以下问题后重新导入')"
    >
      <div v-for="problem in problems" :key="problem">{{ problem }}</div>
      <strong v-if="unlisted > 0">{{ t(`And ${unlisted} more.`, `另有 ${unlisted} 个问题。`) }}</strong>
    </el-alert>
    <ActBar :acts="[!problems.length && rows.length > 0 && confirm, back]" />
    <RowTable :rows :table="{ columns, empty: t('No usable rows.', '没有可用的行。') }" />
  </div>
</template>
