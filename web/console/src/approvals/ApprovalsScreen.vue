<script setup lang="ts">
import type { Schemas } from '@shared/routes'
import { VERDICTS } from '@shared/words'
import { ref } from 'vue'
import { useRoute } from 'vue-router'

import { can, scopeName, zoneOf } from '@/core/access'
import { type Acts, danger, primary, withConfirmation } from '@/core/acts'
import { api } from '@/core/api'
import { dotted, when } from '@/core/format'
import { t } from '@/core/language'
import { personName } from '@/core/names'
import { done } from '@/core/outcome'
import { usePages } from '@/core/pages'
import { currentScope } from '@/core/place'
import { optionsOf } from '@/forms/options'
import { memberLink, orderLink, tag, twoLines } from '@/parts/cells'
import PagedList from '@/parts/PagedList.vue'
import TabChoice from '@/parts/TabChoice.vue'
import { pagedTable } from '@/parts/table'
import ToolBar from '@/parts/ToolBar.vue'

import { requestName } from './requests'

type Approval = Schemas['Approval']

const scope = currentScope()
const tabs = optionsOf({ waiting: ['Waiting', '待审批'], decided: ['Decided', '已审批'] })
const tab = ref<'waiting' | 'decided'>(useRoute().query.decided ? 'decided' : 'waiting')

const subject = ({ request }: Approval) =>
  'order_id' in request ? orderLink(request.order_id) : memberLink(request.user_id, request.venue_id)

const verdict = ({ decision, scope }: Approval) =>
  decision &&
  twoLines(
    tag(VERDICTS[decision.approved ? 'approved' : 'rejected']),
    dotted(personName(decision.by), when(decision.at, zoneOf(scope))),
  )

function acts({ approval_id, request, decision, scope }: Approval): Acts {
  if (decision || !can('own', scope)) return []
  const name = requestName(request)
  const decide = (approve: boolean) => api.post('/api/admin/approval/decide', { approval_id, approve })
  return [
    primary(
      withConfirmation(
        t('Approve', '同意'),
        t(`This is carried out at once: ${name}.`, `同意后立即执行：${name}。`),
        () => decide(true).then(() => done(t('Approved', '已同意'))),
      ),
    ),
    danger(withConfirmation(t('Turn down', '驳回'), name, () => decide(false))),
  ]
}

const table = pagedTable(
  usePages('/api/admin/approval/list', () => ({ ...scope, decided: tab.value === 'decided' }), 15),
  {
    empty: t('No requests here.', '暂无申请。'),
    columns: [
      [t('Request', '申请'), (approval) => twoLines(requestName(approval.request), subject(approval))],
      [t('Why', '原因'), (approval) => approval.reason],
      [t('Who', '申请人'), (approval) => twoLines(personName(approval.staff_id), scopeName(approval.scope))],
      [t('When', '时间'), (approval) => when(approval.asked_at, zoneOf(approval.scope))],
      [t('Outcome', '结果'), verdict],
    ],
    acts,
  },
)
</script>

<template>
  <ToolBar><TabChoice v-model="tab" :options="tabs" /></ToolBar>
  <PagedList :table />
</template>
