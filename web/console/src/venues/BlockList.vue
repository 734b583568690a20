<script setup lang="ts">
import { millis } from '@shared/time'

import { atOnce, primary, withForm } from '@/core/acts'
import { api } from '@/core/api'
import { period } from '@/core/format'
import { t } from '@/core/language'
import { usePages } from '@/core/pages'
import { optional } from '@/forms/field'
import { moment, scaled } from '@/forms/inputs'
import { reason } from '@/forms/reason'
import PagedList from '@/parts/PagedList.vue'
import { pagedTable } from '@/parts/table'
import ToolBar from '@/parts/ToolBar.vue'

const { resourceId } = defineProps<{ resourceId: string }>()

const block = withForm(t('Block some time', '添加维护时段'), {
  fields: {
    start: optional(
      moment(t('Start', '开始时间'), { hint: t('Leave it empty to start now', '留空则立即开始') }),
    ),
    minutes: scaled(t('Length', '时长'), 60, { min: 0.1, max: 744, unit: t('hours', '小时') }),
    reason: reason([t('Repairs', '维修'), t('Deep cleaning', '深度清洁'), t('Own use', '自用')]),
  },
  initial: { minutes: 120 },
  submit: (given) => api.post('/api/admin/block/create', { ...given, resource_id: resourceId }),
})

const table = pagedTable(
  usePages('/api/admin/block/list', () => ({ resource_id: resourceId })),
  {
    empty: t('No time is blocked.', '没有维护时段。'),
    columns: [
      [t('Time', '时间'), (row) => period(row.period)],
      [t('Reason', '原因'), (row) => row.reason],
    ],
    acts: ({ block_id, period }) => [
      millis(period.end) > api.now() &&
        atOnce(t('Put back on sale', '恢复售卖'), () => api.post('/api/admin/block/remove', { block_id })),
    ],
  },
)
</script>

<template>
  <div class="stack">
    <ToolBar :acts="[primary(block)]" />
    <PagedList :table />
  </div>
</template>
