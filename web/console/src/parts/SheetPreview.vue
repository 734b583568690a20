<script setup lang="ts" generic="Row">
import type { Schemas } from '@shared/routes'
import { computed, shallowRef } from 'vue'

import { type Acts, atOnce, primary } from '@/core/acts'
import { messageOf } from '@/core/api'
import { t } from '@/core/language'

import ActBar from './ActBar.vue'
import RowTable from './RowTable.vue'
import SheetColumns from './SheetColumns.vue'
import type { Preview } from './sheetImport'
import type { Column } from './table'

const props = defineProps<{
  first: Preview<Row>
  columns: Column<Row>[]
  read: (layout: Schemas['LayoutChoice'], apply: boolean) => Promise<Preview<Row>>
}>()
const emit = defineEmits<{ done: [] }>()

/** What is applied is the choice whose preview is on show. */
const shown = shallowRef({ preview: props.first, choice: {} as Schemas['LayoutChoice'] })
const awaited = shallowRef<Schemas['LayoutChoice']>()
const failure = shallowRef<string>()

async function choose(choice: Schemas['LayoutChoice']) {
  awaited.value = choice
  const outcome = await props.read(choice, false).catch(messageOf)
  if (awaited.value !== choice) return
  awaited.value = undefined
  failure.value = typeof outcome === 'string' ? outcome : undefined
  if (typeof outcome !== 'string') shown.value = { preview: outcome, choice }
}

const preview = computed(() => shown.value.preview)
const unlisted = computed(() => preview.value.problem_count - preview.value.problems.length)
const acts = computed((): Acts => {
  const { rows, problems } = preview.value
  const label = t(`Import these (${rows.length})`, `导入这 ${rows.length} 行`)
  const apply = () => props.read(shown.value.choice, true).then(() => emit('done'))
  return [
    !awaited.value && !problems.length && rows.length > 0 && primary(atOnce(label, apply)),
    { label: t('Back', '返回'), run: () => emit('done') },
  ]
})
</script>

<template>
  <div class="stack">
    <SheetColumns :layout="preview.layout" @choose="choose" />
    <el-alert v-if="failure" type="error" :closable="false" :title="failure" />
    <el-alert v-if="preview.notes.length" type="warning" :closable="false">
      <div v-for="note in preview.notes" :key="note">{{ note }}</div>
    </el-alert>
    <el-alert
      v-if="preview.problems.length"
      type="error"
      :closable="false"
      :title="
        t(
          'Choose other columns above, or correct the file and import it again',
          '请在上方重新指定列，或修正文件后重新导入',
        )
      "
    >
      <div v-for="problem in preview.problems" :key="problem">{{ problem }}</div>
      <strong v-if="unlisted > 0">{{ t(`And ${unlisted} more.`, `另有 ${unlisted} 个问题。`) }}</strong>
    </el-alert>
    <ActBar :acts />
    <RowTable :rows="preview.rows" :table="{ columns, empty: t('No usable rows.', '没有可用的行。') }" />
  </div>
</template>
