<script setup lang="ts">
import { yuan } from '@shared/money'
import type { Schemas } from '@shared/routes'
import { h } from 'vue'

import { can } from '@/core/access'
import { type Acts, showing } from '@/core/acts'
import { api } from '@/core/api'
import { saveSheet } from '@/core/files'
import { day, when } from '@/core/format'
import { sayOrOther, t } from '@/core/language'
import { usePages } from '@/core/pages'
import { currentScope } from '@/core/place'
import { tag, twoLines } from '@/parts/cells'
import FactList, { type Fact } from '@/parts/FactList.vue'
import PagedList from '@/parts/PagedList.vue'
import { pagedTable } from '@/parts/table'
import ToolBar from '@/parts/ToolBar.vue'
import { ACCOUNTS, PAYOUT_STATES } from '@/words/money'

import { earnerName, issuingActs, payingActs } from './statements'

type Statement = Schemas['StatementView']

const { merchant_id } = currentScope()

function state({ issued_at, payout, balance_fen }: Statement) {
  if (!issued_at) return tag(['Being added up', '统计中', 'primary'])
  if (payout) return twoLines(tag(PAYOUT_STATES[payout.state]), payout.reference)
  if (balance_fen > 0) return tag(['To pay', '待打款', 'warning'])
  return tag(
    balance_fen < 0 ? ['Carried forward', '结转下期', 'info'] : ['Nothing to pay', '无需打款', 'info'],
  )
}

const days = ({ first_day, last_day }: Statement) => `${day(first_day)} – ${day(last_day)}`

const facts = (statement: Statement): Fact[] => [
  [t('Days', '结算期间'), days(statement)],
  [t('Entries', '分录数'), String(statement.entries)],
  ...Object.entries(statement.postings_fen).map(([account, fen]): Fact => [
    sayOrOther(ACCOUNTS, account),
    fen !== 0 && `${fen > 0 ? t('Debit', '借') : t('Credit', '贷')} ${yuan(Math.abs(fen))}`,
  ]),
  [t('Carried from the last', '上期结转'), statement.carried_fen !== 0 && yuan(statement.carried_fen)],
  [
    t('Held back for later refunds', '因期后退款暂扣'),
    !!statement.held_back_fen && yuan(statement.held_back_fen),
  ],
  [t('Balance', '应结金额'), yuan(statement.balance_fen)],
  [t('Paid', '打款时间'), when(statement.payout?.paid_at)],
  [t("The bank's reference", '银行流水号'), statement.payout?.reference],
]

function readingActs(statement: Statement): Acts {
  const name = `${earnerName(statement)} ${statement.first_day} ${statement.last_day}`
  const download = async () =>
    saveSheet(
      name,
      await api.download('/api/admin/export/statement', { statement_id: statement.statement_id }),
    )
  return [
    showing(t('Details', '明细'), () => h(FactList, { facts: facts(statement) }), name),
    { label: t('Download', '下载'), run: download },
  ]
}

const table = pagedTable(
  usePages('/api/admin/statement/list', () => ({ merchant_id }), 30),
  {
    empty: t('The platform has issued no statements yet.', '平台还没有生成结算单。'),
    columns: [
      [t('For', '结算对象'), earnerName],
      [t('Days', '结算期间'), days],
      [t('State', '状态'), state],
      [t('Balance', '应结金额'), (statement) => statement.issued_at && yuan(statement.balance_fen), 'number'],
    ],
    acts: (statement) => [
      ...(can('administer') ? payingActs(statement) : []),
      ...(statement.issued_at ? readingActs(statement) : []),
    ],
  },
)
</script>

<template>
  <ToolBar v-if="can('administer')" :acts="issuingActs()" />
  <PagedList :table />
</template>
