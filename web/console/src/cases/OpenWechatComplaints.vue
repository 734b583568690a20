<script setup lang="ts">
import type { Schemas } from '@shared/routes'

import { scopeName, zoneOf } from '@/core/access'
import { primary } from '@/core/acts'
import { api } from '@/core/api'
import { when } from '@/core/format'
import { t } from '@/core/language'
import { useLoad } from '@/core/load'
import { currentScope } from '@/core/place'
import ActBar from '@/parts/ActBar.vue'
import { twoLines } from '@/parts/cells'
import RowTable from '@/parts/RowTable.vue'
import type { Table } from '@/parts/table'
import WhenLoaded from '@/parts/WhenLoaded.vue'

import { noneHere, wideningActs } from './otherPlaces'
import { caseSummary, isWechatComplaint, openComplaint } from './wechatComplaints'

const query = { ...currentScope(), limit: 100 }
const open = useLoad(async () => (await api.all('/api/admin/case/list', query)).filter(isWechatComplaint), {
  everySeconds: 60,
})

const table: Table<Schemas['Case']> = {
  empty: '',
  columns: [
    [
      t('Complaints in WeChat Pay', '微信支付投诉'),
      (item) => twoLines(caseSummary(item), scopeName(item.scope)),
    ],
    [t('Time', '时间'), (item) => when(item.opened_at, zoneOf(item.scope))],
  ],
  acts: (item) => [primary(openComplaint(item))],
}
</script>

<template>
  <WhenLoaded v-slot="{ data }" :load="open">
    <RowTable v-if="data.length" :table :rows="data" />
    <div v-else class="row">
      <small>
        {{
          noneHere(t('open complaints in WeChat Pay', '待处理的微信支付投诉')) ??
          t(
            'No complaint made in WeChat Pay is open. Those that were resolved are in Cases.',
            '没有待处理的微信支付投诉。已处理的可在“待办事件”中查看。',
          )
        }}
      </small>
      <ActBar :acts="wideningActs()" in-row />
    </div>
  </WhenLoaded>
</template>
