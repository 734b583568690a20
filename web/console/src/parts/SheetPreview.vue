<script setup lang="ts" generic="Row">
import { atOnce, primary } from '@/core/acts'
import { t } from '@/core/language'

import ActBar from './ActBar.vue'
import RowTable from './RowTable.vue'
import type { Column } from './table'

const props = defineProps<{
  rows: Row[]
  problems: string[]
  columns: Column<Row>[]
  apply: () => Promise<unknown>
}>()
const emit = defineEmits<{ done: [] }>()

const label = t(`Import these (${props.rows.length})`, `导入这 ${props.rows.length} 行`)
const confirm = primary(atOnce(label, () => props.apply().then(() => emit('done'))))
</script>

<template>
  <div class="stack">
    <el-alert
      v-if="problems.length"
      type="error"
      :closable="false"
      :title="t('Correct these, and import the sheet again', '请修正以下问题后重新导入')"
    >
      <div v-for="problem in problems" :key="problem">{{ problem }}</div>
    </el-alert>
    <ActBar v-else :acts="[rows.length > 0 && confirm]" />
    <RowTable :rows :table="{ columns, empty: t('No usable rows.', '没有可用的行。') }" />
  </div>
</template>
