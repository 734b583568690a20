<script setup lang="ts" generic="Row">
import { ElCheckbox } from 'element-plus'
import { computed, shallowRef } from 'vue'

import { type Acts, atOnce, primary } from '@/core/acts'
import { messageOf } from '@/core/api'
import { t } from '@/core/language'
import { pending } from '@/core/outcome'

import ActBar from './ActBar.vue'
import FactList from './FactList.vue'
import RowTable from './RowTable.vue'
import SheetColumns from './SheetColumns.vue'
import type { Preview, Reading } from './sheetImport'
import type { Column } from './table'

const props = defineProps<{
  first: Preview<Row>
  columns: Column<Row>[]
  canSkip?: boolean
  read: (reading: Reading, apply: boolean) => Promise<Preview<Row>>
}>()
const emit = defineEmits<{ done: [] }>()

/** What is applied is the choice whose preview is on show. */
const shown = shallowRef({ preview: props.first, choice: { layout: {} } as Reading })
const awaited = shallowRef<Reading>()
const failure = shallowRef<string>()
/** Skipping can take rows that had no problem of their own, such as a member's other rows. */
const alsoSkipped = shallowRef<{ count: number; problems: string[] }>()

async function choose(change: Partial<Reading>) {
  const choice = { ...(awaited.value ?? shown.value.choice), ...change }
  awaited.value = choice
  const outcome = await props.read(choice, false).catch(messageOf)
  if (awaited.value !== choice) return
  awaited.value = undefined
  failure.value = typeof outcome === 'string' ? outcome : undefined
  if (typeof outcome === 'string') return
  const before = shown.value.preview
  const count = change.skip_problems ? outcome.problem_count - before.problem_count : 0
  const problems = outcome.problems.filter((problem) => !before.problems.includes(problem))
  alsoSkipped.value = count > 0 ? { count, problems } : undefined
  shown.value = { preview: outcome, choice }
}

const preview = computed(() => shown.value.preview)
const unlisted = computed(() => preview.value.problem_count - preview.value.problems.length)
const skips = computed(() => !!(awaited.value ?? shown.value.choice).skip_problems)
const acts = computed((): Acts => {
  const { rows, problems, count = rows.length } = preview.value
  const label = t(`Import these (${count})`, `确认导入（${count}）`)
  async function apply() {
    const { outcome, summary } = await props.read(shown.value.choice, true)
    emit('done')
    return outcome ?? (summary && pending(t(`Imported. ${summary}`, `已导入。${summary}`)))
  }
  return [
    !awaited.value && (skips.value || !problems.length) && count > 0 && primary(atOnce(label, apply)),
    { label: t('Back', '返回'), run: () => emit('done') },
  ]
})
</script>

<template>
  <div class="stack">
    <SheetColumns :layout="preview.layout" @choose="choose({ layout: $event })" />
    <el-alert v-if="failure" type="error" :closable="false" :title="failure" />
    <el-alert v-if="preview.notes.length" type="warning" :closable="false">
      <div v-for="note in preview.notes" :key="note">{{ note }}</div>
    </el-alert>
    <el-alert
      v-if="preview.problems.length"
      :type="skips ? 'warning' : 'error'"
      :closable="false"
      :title="
        skips
          ? t('These rows are skipped', '以下各行将被跳过')
          : t(
              'Choose other columns above, or correct the file and import it again',
              '请在上方重新指定列，或修正文件后重新导入',
            )
      "
    >
      <div class="problems">
        <div v-for="problem in preview.problems" :key="problem">{{ problem }}</div>
      </div>
      <strong v-if="unlisted > 0">{{ t(`And ${unlisted} more.`, `另有 ${unlisted} 个问题。`) }}</strong>
      <p v-if="canSkip && !skips">
        <strong>
          {{
            t(
              'Or tick the box below to skip these rows and import the rest.',
              '也可以勾选下方选项，跳过这些行，先导入其余的。',
            )
          }}
        </strong>
      </p>
    </el-alert>
    <ElCheckbox
      v-if="canSkip && (skips || preview.problems.length)"
      :model-value="skips"
      @update:model-value="choose({ skip_problems: !!$event })"
    >
      {{ t('Skip bad and expired rows', '跳过有问题和已过期的行') }}
    </ElCheckbox>
    <el-alert
      v-if="alsoSkipped"
      type="error"
      :closable="false"
      :title="
        t(
          `Further rows that skipping leaves out: ${alsoSkipped.count}`,
          `注意：另有 ${alsoSkipped.count} 行会被连带跳过`,
        )
      "
    >
      <div class="problems">
        <div v-for="problem in alsoSkipped.problems" :key="problem">{{ problem }}</div>
      </div>
    </el-alert>
    <section v-if="preview.totals && preview.rows.length" class="card stack">
      <h3>{{ t('Compare these totals with your old system', '请与原系统核对以下合计') }}</h3>
      <FactList :facts="preview.totals" />
    </section>
    <strong v-if="preview.summary && preview.rows.length">{{ preview.summary }}</strong>
    <ActBar :acts />
    <small v-if="(preview.count ?? 0) > preview.rows.length">
      {{ t(`Only the first ${preview.rows.length} rows are shown.`, `仅显示前 ${preview.rows.length} 行。`) }}
    </small>
    <RowTable :rows="preview.rows" :table="{ columns, empty: t('No usable rows.', '没有可用的行。') }" />
  </div>
</template>

<style scoped>
.problems {
  max-height: 200px;
  overflow-y: auto;
}
</style>
