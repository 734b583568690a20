<script setup lang="ts">
import { verdictActs } from '@/accounts/verdicts'
import { api } from '@/core/api'
import { when } from '@/core/format'
import { t } from '@/core/language'
import { usePages } from '@/core/pages'
import { customerLink } from '@/parts/cells'
import PagedList from '@/parts/PagedList.vue'
import { pagedTable } from '@/parts/table'

const table = pagedTable(
  usePages('/api/admin/real-name/list', () => ({})),
  {
    empty: t('No names are waiting.', '没有待审核的实名信息。'),
    columns: [
      [t('Name', '姓名'), (row) => row.claim?.name],
      [t('Identity card', '身份证号'), (row) => row.claim?.id_number],
      [t('Account', '账号'), (row) => customerLink(row.user_id)],
      [t('Asked', '提交时间'), (row) => when(row.review.asked_at)],
    ],
    acts: ({ user_id, claim, review }) =>
      verdictActs(claim?.name ?? '', review, (given) =>
        api.post('/api/admin/real-name/review', { ...given, user_id, asked_at: review.asked_at }),
      ),
  },
)
</script>

<template>
  <PagedList :table />
</template>
