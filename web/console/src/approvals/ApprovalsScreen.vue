<script setup lang="ts">
import type { Schemas } from '@shared/routes'
import { VERDICTS } from '@shared/words'
import { ref } from 'vue'
import { useRoute } from 'vue-router'

import { scopeName, zoneOf } from '@/core/access'
import { dotted, when } from '@/core/format'
import { t } from '@/core/language'
import { personName } from '@/core/names'
import { usePages } from '@/core/pages'
import { currentScope } from '@/core/place'
import { optionsOf } from '@/forms/options'
import { memberLink, orderLink, tag, twoLines } from '@/parts/cells'
import PagedList from '@/parts/PagedList.vue'
import TabChoice from '@/parts/TabChoice.vue'
import { pagedTable } from '@/parts/table'
import ToolBar from '@/parts/ToolBar.vue'

import { approvalActs } from './decide'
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
    acts: approvalActs,
  },
)
</script>

<template>
  <ToolBar><TabChoice v-model="tab" :options="tabs" /></ToolBar>
  <PagedList :table />
</template>
