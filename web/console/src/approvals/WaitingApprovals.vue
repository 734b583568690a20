<!-- What has been asked of the owner about one order. -->
<script setup lang="ts">
import type { Schemas } from '@shared/routes'

import { zoneOf } from '@/core/access'
import { api } from '@/core/api'
import { dotted, when } from '@/core/format'
import { t } from '@/core/language'
import { useLoad } from '@/core/load'
import { personName } from '@/core/names'
import { tag, twoLines } from '@/parts/cells'
import RowTable from '@/parts/RowTable.vue'
import type { Table } from '@/parts/table'

import { approvalActs } from './decide'
import { requestName } from './requests'

const { orderId, scope } = defineProps<{ orderId: string; scope: Schemas['Scope'] }>()

async function read() {
  const { venue_id, merchant_id } = scope
  const all = await api.all('/api/admin/approval/list', venue_id ? { venue_id } : { merchant_id })
  return all.filter(({ request }) => 'order_id' in request && request.order_id === orderId)
}
const waiting = useLoad(read, { everySeconds: 15 })

const table: Table<Schemas['Approval']> = {
  empty: '',
  columns: [
    [t('Request', '申请'), ({ request, reason }) => twoLines(requestName(request), reason)],
    [
      t('Who', '申请人'),
      ({ staff_id, asked_at }) => dotted(personName(staff_id), when(asked_at, zoneOf(scope))),
    ],
    [t('State', '状态'), () => tag(['Waiting for the owner', '待老板审批', 'warning'])],
  ],
  acts: approvalActs,
}
</script>

<template>
  <RowTable v-if="waiting.data?.length" :table :rows="waiting.data" />
</template>
