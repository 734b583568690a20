<script setup lang="ts">
import type { Schemas } from '@shared/routes'
import { VERDICTS } from '@shared/words'
import { ref } from 'vue'
import { useRoute } from 'vue-router'

import { approvalNote, reject } from '@/accounts/verdicts'
import { can, scopeName } from '@/core/access'
import { type Acts, danger, withForm, withReason } from '@/core/acts'
import { api } from '@/core/api'
import { dotted, listed, rating } from '@/core/format'
import { t } from '@/core/language'
import { nameOrNone } from '@/core/names'
import { usePages } from '@/core/pages'
import { currentScope } from '@/core/place'
import { choices } from '@/forms/choices'
import { optionsOf } from '@/forms/options'
import { useNames } from '@/forms/useNames'
import { phoneLink, tag, twoLines } from '@/parts/cells'
import PagedList from '@/parts/PagedList.vue'
import TabChoice from '@/parts/TabChoice.vue'
import { pagedTable } from '@/parts/table'
import ToolBar from '@/parts/ToolBar.vue'

import { categoryOptions } from './categories'

type Worker = Schemas['WorkerFile']

const scope = currentScope()
const verdict = ref<Schemas['Verdict']>(useRoute().query.verdict === 'pending' ? 'pending' : 'approved')
const categoryName = useNames(categoryOptions)

function presence({ suspended, online }: Worker) {
  if (suspended) return tag(['Suspended', '已停用', 'danger'])
  return tag(online ? ['Online', '在线', 'success'] : ['Offline', '离线', 'info'])
}

function acts({ worker_id, merchant_id, skills, review, suspended, name }: Worker): Acts {
  const isVetted = review.verdict === 'approved'
  const application = { worker_id, merchant_id, asked_at: review.asked_at }
  const refuse = reject(nameOrNone(name), (given) =>
    api.post('/api/admin/worker/review', { ...given, ...application }),
  )
  return [
    withForm(isVetted ? t('Set skills', '调整技能') : t('Approve', '通过'), {
      note: nameOrNone(name),
      fields: { skills: choices(t('Skills', '技能'), categoryOptions), reason: approvalNote() },
      initial: { skills },
      submit: (given) => api.post('/api/admin/worker/review', { ...given, ...application, approve: true }),
    }),
    review.verdict !== 'rejected' && { ...refuse, label: isVetted ? t('Dismiss', '解聘') : refuse.label },
    can('administer') &&
      danger(
        withReason(
          suspended ? t('Let back', '恢复接单') : t('Suspend', '停用'),
          t(
            `For ${nameOrNone(name)}, this holds at every merchant.`,
            `对「${nameOrNone(name)}」在所有商户生效。`,
          ),
          (reason) => api.post('/api/admin/worker/suspend', { worker_id, suspended: !suspended, reason }),
        ),
      ),
  ]
}

const table = pagedTable(
  usePages('/api/admin/worker/list', () => ({ ...scope, verdict: verdict.value })),
  {
    empty: t('Nobody here. Workers apply in the app.', '暂无人员。服务人员可在手机端申请加入。'),
    columns: [
      [
        t('Worker', '人员'),
        (row) =>
          twoLines(
            [nameOrNone(row.name), ' ', phoneLink(row.phone)],
            dotted(!scope.merchant_id && scopeName(row), row.about),
          ),
      ],
      [t('Skills', '技能'), (row) => listed(row.skills.map(categoryName))],
      [t('State', '状态'), presence],
      [t('Jobs done', '完成单数'), ({ record }) => twoLines(record.jobs_done, rating(record)), 'number'],
    ],
    acts,
  },
)
</script>

<template>
  <ToolBar><TabChoice v-model="verdict" :options="optionsOf(VERDICTS)" /></ToolBar>
  <PagedList :table />
</template>
