<script setup lang="ts">
import { yuan } from '@shared/money'
import type { Schemas } from '@shared/routes'
import { addDays, DEFAULT_ZONE } from '@shared/time'
import { h } from 'vue'

import { primary, showing, withForm } from '@/core/acts'
import { api } from '@/core/api'
import { day, today } from '@/core/format'
import { t } from '@/core/language'
import { pending } from '@/core/outcome'
import { usePages } from '@/core/pages'
import { pathAt } from '@/core/place'
import { optional } from '@/forms/field'
import { date } from '@/forms/inputs'
import { sheet } from '@/forms/uploads'
import StockMoves from '@/mall/StockMoves.vue'
import { linkTo, tag, twoLines } from '@/parts/cells'
import FactList, { type Fact } from '@/parts/FactList.vue'
import PagedList from '@/parts/PagedList.vue'
import { pagedTable } from '@/parts/table'
import ToolBar from '@/parts/ToolBar.vue'
import { RECONCILIATION_STATES } from '@/words/money'

function run(label: string, billDate: string) {
  const hint = t(
    "The day's ALL trade bill from WeChat's merchant portal. With none, every bill is fetched.",
    '微信商户平台当日的全部交易账单。不上传则自动获取全部账单。',
  )
  return withForm(label, {
    fields: { date: date(t('Day', '账单日期')), upload_id: optional(sheet(t('Bill', '账单文件'), { hint })) },
    initial: { date: billDate },
    async submit(given) {
      await api.post('/api/admin/reconciliation/run', given)
      return pending(t('It has begun. The list shows the result.', '已开始对账，结果将显示在列表中。'))
    },
  })
}

function differences({ differences, state }: Schemas['Reconciliation']) {
  if (state !== 'done') return null
  return differences
    ? linkTo(pathAt('/cases', {}), t(`${differences} found`, `${differences} 笔差异`))
    : t('None', '无')
}

/** WeChat's bills give fees in yuan, to five places. */
const fees = (amount: string | number = 0) => yuan(Math.round(Number(amount) * 100))

const totals = (row: Schemas['Reconciliation']): Fact[] => [
  [t('Paid', '收款'), yuan(row.paid_fen)],
  [t('Refunded', '退款'), yuan(row.refunded_fen)],
  [t("The operator's fees", '运营方手续费'), fees(row.fees)],
  [t("Sellers' own fees", '商户自付手续费'), fees(row.seller_fees)],
  [t('Commission shared, less returns', '佣金分账（已扣回退）'), yuan(row.shared_fen ?? 0)],
  [t('Subsidies, less returns', '平台补差（已扣回退）'), yuan(row.subsidised_fen ?? 0)],
  [t('Transfers', '商家转账'), yuan(row.transferred_fen ?? 0)],
  [t('Settled to the bank', '提现到银行'), yuan(row.withdrawn_fen ?? 0)],
]

const acts = [
  primary(run(t('Reconcile a day', '手动对账'), addDays(today(DEFAULT_ZONE), -1))),
  showing(t('Stock repairs', '库存盘点修正'), () => h(StockMoves)),
]

const table = pagedTable(
  usePages('/api/admin/reconciliation/list', () => ({}), 15),
  {
    empty: t(
      'Each day is reconciled at 10:00 Beijing time on the next.',
      '每天北京时间 10:00 自动核对前一天的账单。',
    ),
    columns: [
      [
        t('Day', '日期'),
        (row) => twoLines(day(row.date), row.upload_id && t('From an uploaded bill', '使用上传的账单')),
      ],
      [t('State', '状态'), (row) => twoLines(tag(RECONCILIATION_STATES[row.state]), row.cause)],
      [t('Differences', '差异'), differences],
      [t('Rows', '笔数'), (row) => row.rows, 'number'],
      [t('Paid', '收款'), (row) => yuan(row.paid_fen), 'number'],
      [t('Refunded', '退款'), (row) => yuan(row.refunded_fen), 'number'],
      [t('Fees', '手续费'), (row) => fees(row.fees), 'number'],
    ],
    acts: (row) => [
      run(t('Run again', '重新对账'), row.date),
      row.state === 'done' &&
        showing(t('All totals', '全部合计'), () => h(FactList, { facts: totals(row) }), day(row.date)),
    ],
  },
)
</script>

<template>
  <ToolBar :acts />
  <PagedList :table />
</template>
