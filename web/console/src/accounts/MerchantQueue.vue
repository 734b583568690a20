<script setup lang="ts">
import type { Schemas } from '@shared/routes'

import { api } from '@/core/api'
import { t } from '@/core/language'
import { usePages } from '@/core/pages'
import { phoneLink, twoLines } from '@/parts/cells'
import PagedList from '@/parts/PagedList.vue'
import { pagedTable } from '@/parts/table'

import { verdictActs, verdictOf } from './verdicts'

const { verdict } = defineProps<{ verdict: Schemas['Verdict'] }>()

const table = pagedTable(
  usePages('/api/admin/merchant/applications', () => ({ verdict })),
  {
    empty: t('No applications here.', '暂无申请。'),
    columns: [
      [t('Business', '商户'), (row) => twoLines(row.name, row.about)],
      [t('Licence number', '统一社会信用代码'), (row) => row.licence_number],
      [t('Contact', '联系人'), (row) => twoLines(row.contact_name, phoneLink(row.contact_phone))],
      [t('State', '状态'), (row) => verdictOf(row.review)],
    ],
    acts: ({ user_id, name, review }) =>
      review.verdict === 'pending'
        ? verdictActs(name, review, (given) =>
            api.post('/api/admin/merchant/review', { ...given, user_id, asked_at: review.asked_at }),
          )
        : [],
  },
)
</script>

<template>
  <PagedList :table />
</template>
