<script setup lang="ts">
import type { Phrase } from '@shared/language'
import type { Schemas } from '@shared/routes'
import { ref } from 'vue'

import { can, PLATFORM_MERCHANT, reach, scopeName, venueOf } from '@/core/access'
import { type Act, atOnce } from '@/core/acts'
import { api } from '@/core/api'
import { saveSheet } from '@/core/files'
import { dotted, today } from '@/core/format'
import { say, t } from '@/core/language'
import { currentScope } from '@/core/place'
import { sells } from '@/core/platform'
import { twoLines } from '@/parts/cells'
import RowTable from '@/parts/RowTable.vue'
import type { Table } from '@/parts/table'

import DateRange from './DateRange.vue'
import { lastDays } from './range'
import { exportWorkbook } from './workbooks'

interface Sheet {
  name: Phrase
  about: Phrase
  whose?: string
  download: Act
}

const scope = currentScope()
const merchants = reach.value.merchants.filter(({ merchant_id }) => merchant_id !== PLATFORM_MERCHANT)
const onlyMerchantId = merchants.length === 1 ? merchants[0]?.merchant_id : undefined
const merchant_id = scope.merchant_id ?? venueOf(scope.venue_id)?.merchant_id ?? onlyMerchantId
/** Workbooks are never of the whole platform. */
const seller = scope.venue_id ? scope : { merchant_id }
const readsMerchant = can('read_merchant', scope)
const range = ref(lastDays(30))
const label = t('Download', '下载')

const datedName = (name: Phrase, of = scope) =>
  `${scopeName(of)} ${say(name)} ${range.value.from} ${range.value.through}`

function csv(kind: 'days' | 'ledger' | 'audit', name: Phrase, about: Phrase): Sheet {
  const run = async () =>
    saveSheet(datedName(name), await api.download(`/api/admin/export/${kind}`, { ...scope, ...range.value }))
  return { name, about, download: { label, run } }
}

function workbook(subject: Schemas['ExportSubject'], name: Phrase, about: Phrase): Sheet | false {
  const start = () =>
    subject === 'orders'
      ? exportWorkbook(datedName(name, seller), { subject, ...seller, ...range.value })
      : exportWorkbook(`${scopeName({ merchant_id })} ${say(name)} ${today()}`, { subject, merchant_id })
  const whose = scopeName(subject === 'orders' ? seller : { merchant_id })
  return readsMerchant && !!merchant_id && { name, about, whose, download: atOnce(label, start) }
}

const ofDays = [
  workbook('orders', ['Orders', '订单'], ['A row for each order', '每笔订单一行']),
  csv('days', ['Daily figures', '每日经营数据'], ['A row for each day and venue', '每天每个门店一行']),
  readsMerchant &&
    csv(
      'ledger',
      ['Ledger', '账本'],
      ['A row for each entry, for the accountant', '每条分录一行，供会计使用'],
    ),
  csv('audit', ['Audit log', '操作日志'], ['A row for each thing that staff did', '每次员工操作一行']),
].filter((sheet) => !!sheet)

const ofMembers = [
  workbook(
    'members',
    ['Members', '会员'],
    ['Everything that can be imported again', '全部会员资料，可再次导入'],
  ),
  workbook(
    'balances',
    ['Balances', '会员余额'],
    ['What each member has stored with you', '每位会员的储值余额'],
  ),
  sells('classes') && workbook('passes', ['Passes', '次卡'], ['Credits that are left', '剩余次数与到期日']),
].filter((sheet) => !!sheet)

const table = (heading: string): Table<Sheet> => ({
  empty: '',
  columns: [[heading, ({ name, about, whose }) => twoLines(say(name), dotted(say(about), whose))]],
  acts: ({ download }) => [download],
})
</script>

<template>
  <DateRange v-model="range" />
  <RowTable :table="table(t('For those days', '所选日期的数据'))" :rows="ofDays" />
  <small>
    {{
      t('Daily figures and the books cover up to 93 days at a time.', '经营数据、账本和日志每次最多 93 天。')
    }}
  </small>
  <RowTable v-if="ofMembers.length" :table="table(t('As they are now', '当前数据'))" :rows="ofMembers" />
  <el-alert v-else-if="readsMerchant" :closable="false" show-icon>
    {{
      t(
        'To export orders or members, choose a merchant at the top.',
        '导出订单或会员，请先在右上角选择商户。',
      )
    }}
  </el-alert>
</template>
