<script setup lang="ts">
import { yuan } from '@shared/money'
import type { Schemas } from '@shared/routes'
import { computed, h, ref } from 'vue'
import { useRoute } from 'vue-router'

import { can, PLATFORM_MERCHANT } from '@/core/access'
import { type Acts, primary, showing } from '@/core/acts'
import { api } from '@/core/api'
import { saveSheet } from '@/core/files'
import { day, when } from '@/core/format'
import { sayOrOther, t } from '@/core/language'
import { usePages } from '@/core/pages'
import { currentScope } from '@/core/place'
import { sells } from '@/core/platform'
import { tag, twoLines } from '@/parts/cells'
import FactList, { type Fact } from '@/parts/FactList.vue'
import PagedList from '@/parts/PagedList.vue'
import TabChoice from '@/parts/TabChoice.vue'
import { pagedTable } from '@/parts/table'
import ToolBar from '@/parts/ToolBar.vue'
import { ACCOUNTS, PAYOUT_STATES } from '@/words/money'

import { earnerName, issueWages, issuingActs, payingActs, repayingActs, unpaidFen } from './statements'

type Statement = Schemas['StatementView']

const { merchant_id } = currentScope()
const tab = ref(merchant_id && useRoute().query.wages ? 'wages' : 'platform')
const tabs = [
  { value: 'platform', label: t('With the platform', '与平台结算') },
  { value: 'wages', label: t("Workers' pay", '服务人员报酬') },
]
const isWages = computed(() => tab.value === 'wages')
const hasWages = !!merchant_id && merchant_id !== PLATFORM_MERCHANT && (sells('services') || isWages.value)

function progress(statement: Statement) {
  const { payout } = statement
  if (!payout?.paid_fen || payout.state === 'paid') return null
  const [paid, left] = [yuan(payout.paid_fen), yuan(unpaidFen(statement))]
  return t(`${paid} paid so far, ${left} left`, `已付 ${paid}，还差 ${left}`)
}

function state(statement: Statement) {
  const { issued_at, payout, balance_fen } = statement
  if (!issued_at) return tag(['Being added up', '统计中', 'primary'])
  if (payout && balance_fen < 0) return twoLines(tag(['Repaid', '商户已补缴', 'success']), payout.reference)
  if (payout) return twoLines(tag(PAYOUT_STATES[payout.state]), progress(statement) ?? payout.reference)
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
  [t('Paid in parts', '分笔付款'), progress(statement)],
  [
    t('Transfer to be accepted', '待确认的转账'),
    statement.payout?.state === 'awaiting_recipient' && yuan(statement.payout.transfer_fen ?? 0),
  ],
  [
    statement.balance_fen < 0 ? t('Repaid', '补缴时间') : t('Paid', '打款时间'),
    when(statement.payout?.paid_at),
  ],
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

const pages = usePages('/api/admin/statement/list', () => ({ merchant_id, wages: isWages.value }), 30)
const table = computed(() =>
  pagedTable(pages, {
    empty: isWages.value
      ? t('No wage statements yet.', '还没有报酬结算单。')
      : t('The platform has issued no statements yet.', '平台还没有生成结算单。'),
    columns: [
      [t('For', '结算对象'), earnerName],
      [t('Days', '结算期间'), days],
      [t('State', '状态'), state],
      [t('Balance', '应结金额'), (statement) => statement.issued_at && yuan(statement.balance_fen), 'number'],
    ],
    acts: (statement) => [
      ...payingActs(statement),
      ...repayingActs(statement, pages.load.data?.items ?? []),
      ...(statement.issued_at ? readingActs(statement) : []),
    ],
  }),
)

function toolActs(): Acts {
  if (!isWages.value) return can('administer') ? issuingActs() : []
  return [!!merchant_id && can('own', { merchant_id }) && primary(issueWages(merchant_id))]
}
</script>

<template>
  <ToolBar v-if="hasWages || can('administer')" :acts="toolActs()">
    <TabChoice v-if="hasWages" v-model="tab" :options="tabs" />
  </ToolBar>
  <p v-if="isWages" class="note">
    {{
      t(
        "When a merchant collects for a job in its own account, it pays the worker's share itself. Issue a statement, pay it from your bank, and record that here.",
        '服务单的款项进入商户自己的账户时，服务人员的分成由商户支付：先生成结算单，通过银行付款后在此登记。',
      )
    }}
  </p>
  <PagedList :table />
</template>
