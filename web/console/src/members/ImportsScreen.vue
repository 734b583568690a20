<script setup lang="ts">
import type { Schemas } from '@shared/routes'
import { dateOf } from '@shared/time'
import type { Words } from '@shared/words'
import { h, onScopeDispose } from 'vue'

import { can, zoneOf } from '@/core/access'
import { type Acts, danger, primary, withConfirmation } from '@/core/acts'
import { api } from '@/core/api'
import { saveWorkbook } from '@/core/files'
import { when } from '@/core/format'
import { t } from '@/core/language'
import { personName } from '@/core/names'
import { pending } from '@/core/outcome'
import { pagesOf, readUntil, usePages } from '@/core/pages'
import { currentVenue } from '@/core/place'
import { sells } from '@/core/platform'
import { userId } from '@/core/session'
import { eachOnALine, tag, twoLines } from '@/parts/cells'
import FactList from '@/parts/FactList.vue'
import PagedList from '@/parts/PagedList.vue'
import { pagedTable } from '@/parts/table'
import ToolBar from '@/parts/ToolBar.vue'

import { importBookings, importMembers, totalFacts } from './imports'

type Import = Schemas['MemberImport']

const PROGRESS_MS = 2000
const STATES: Words<Schemas['ImportState']> = {
  running: ['Importing', '导入中', 'primary'],
  done: ['Imported', '已导入', 'success'],
  checking_undo: ['Checking before undoing', '撤销前核查中', 'warning'],
  undoing: ['Undoing', '撤销中', 'warning'],
  undone: ['Undone', '已撤销', 'info'],
}

const props = defineProps<{ venueId?: string }>()
const venue_id = props.venueId ?? currentVenue().venue_id
const owns = can('own', { venue_id })

const isUnderWay = ({ state }: Import) => state !== 'done' && state !== 'undone'
const pages = usePages('/api/admin/import/list', () => ({ venue_id }))
const timer = setInterval(
  () => !pages.load.busy && pages.load.data?.items.some(isUnderWay) && pages.load.reload(),
  PROGRESS_MS,
)
onScopeDispose(() => clearInterval(timer))

function progress({ state, rows_done, row_count, skipped_count, used_line, kept_count }: Import) {
  const lines = [
    state === 'running' && h('progress', { value: rows_done, max: row_count }),
    state === 'running' && t(`${rows_done} of ${row_count} rows`, `${rows_done} / ${row_count} 行`),
    skipped_count > 0 && t(`Rows skipped: ${skipped_count}`, `已跳过 ${skipped_count} 行`),
    used_line != null &&
      t(
        `Not undone: the member on line ${used_line} has used some of it`,
        `未能撤销：第 ${used_line} 行的会员已使用`,
      ),
    kept_count > 0 &&
      t(
        `Members who used some meanwhile, and keep it all: ${kept_count}`,
        `${kept_count} 位会员在撤销期间已使用，予以保留`,
      ),
  ]
  return twoLines(tag(STATES[state]), eachOnALine(lines.filter(Boolean)))
}

/** The link in the list may have run out while the page was open. */
async function saveSkipped({ import_id, started_at }: Import) {
  const isIt = (row: Import) => row.import_id === import_id
  const { items } = await readUntil(pagesOf('/api/admin/import/list', { venue_id }), (rows) =>
    rows.some(isIt),
  )
  const url = items.find(isIt)?.skipped_url
  if (url)
    await saveWorkbook(`${t('Skipped rows', '跳过的行')} ${dateOf(started_at, zoneOf({ venue_id }))}`, url)
}

function undo({ import_id }: Import) {
  const note = t(
    'The balances, points, passes and cards that it gave are taken back. This is refused if a member has used any.',
    '将收回本次导入的余额、积分、次卡和会员卡。如已有会员使用，则无法撤销。',
  )
  return withConfirmation(t('Undo', '撤销导入'), note, async () => {
    if (isUnderWay(await api.post('/api/admin/import/undo', { import_id })))
      return pending(t('It has begun. The list shows how it ends.', '已开始撤销，结果请看列表。'))
  })
}

const table = pagedTable(pages, {
  empty: t('No members have been imported yet.', '还没有导入过会员。'),
  columns: [
    [
      t('Import', '导入'),
      (row) => twoLines(when(row.started_at, zoneOf({ venue_id })), personName(row.staff_id)),
    ],
    [t('State', '状态'), progress],
    [t('Totals', '合计'), (row) => h(FactList, { facts: totalFacts(row.totals) })],
  ],
  acts: (row): Acts => [
    !!row.skipped_url && { label: t('Download skipped rows', '下载跳过的行'), run: () => saveSkipped(row) },
    row.state === 'done' && (owns || row.staff_id === userId.value) && danger(undo(row)),
  ],
})
</script>

<template>
  <p class="note">
    {{
      t(
        'Export your members from your old system, and import that file as it is. Balances, bonuses, points, credits and cards come with them. Add each card under Cards first, by the same name. Each member claims theirs in the app with their phone number.',
        '从原系统导出会员表，直接导入即可，余额、赠送余额、积分、次数和会员卡会一并转入（请先在“会员卡”中添加同名的卡）。会员在手机端验证手机号后即可使用。',
      )
    }}
  </p>
  <ToolBar :acts="[primary(importMembers(venue_id)), owns && sells('visits') && importBookings(venue_id)]" />
  <PagedList :table />
</template>
