<script setup lang="ts">
import { yuan } from '@shared/money'
import type { ItemOf } from '@shared/routes'
import { ref } from 'vue'
import { useRoute } from 'vue-router'

import { can } from '@/core/access'
import { primary, withForm } from '@/core/acts'
import { api } from '@/core/api'
import { dotted, shortNumber, when } from '@/core/format'
import { t } from '@/core/language'
import { usePages } from '@/core/pages'
import { currentScope } from '@/core/place'
import { toggle } from '@/forms/choices'
import { kept } from '@/forms/field'
import { text } from '@/forms/inputs'
import { linkTo, orderLink, twoLines } from '@/parts/cells'
import PagedList from '@/parts/PagedList.vue'
import TabChoice from '@/parts/TabChoice.vue'
import { pagedTable } from '@/parts/table'
import ToolBar from '@/parts/ToolBar.vue'

type Invoice = ItemOf<'/api/admin/invoice/list'>

const scope = currentScope()
const tab = ref(useRoute().query.issued ? 'issued' : 'waiting')
const tabs = [
  { value: 'waiting', label: t('To issue', '待开票') },
  { value: 'issued', label: t('Issued', '已开票') },
]

const number = text(t('Invoice number', '发票号码'))

// With the revision and the amount, a request that has changed since it was read is refused.
function record({ order_id, shop_id, title, revision, invoiceable_fen: amount_fen }: Invoice) {
  return withForm(t('Record', '登记开票'), {
    note: t(
      `Issue ${yuan(amount_fen)} to ${title} in your tax system first.`,
      `请先在税务系统中为「${title}」开具 ${yuan(amount_fen)} 的发票。`,
    ),
    fields: { number },
    submit: (given) =>
      api.post('/api/admin/invoice/record', { ...given, order_id, shop_id, revision, amount_fen }),
  })
}

function correct(invoice: Invoice, replaces: string) {
  const { order_id, shop_id, revision, amount_fen, invoiceable_fen } = invoice
  const reissued = toggle(
    t(`Issued again, for ${yuan(invoiceable_fen)}`, `已按 ${yuan(invoiceable_fen)} 重开`),
    { wide: true },
  )
  return withForm(t('Correct', '更正'), {
    note: t(`It replaces ${replaces}, and the customer is told.`, `将替换发票号码 ${replaces}，并通知顾客。`),
    fields: { number, isReissued: invoiceable_fen === amount_fen ? kept(() => false) : reissued },
    submit: ({ number, isReissued }) =>
      api.post('/api/admin/invoice/record', {
        order_id,
        shop_id,
        revision,
        number,
        replaces,
        amount_fen: isReissued ? invoiceable_fen : amount_fen,
      }),
  })
}

function amount({ number, amount_fen, invoiceable_fen }: Invoice) {
  const now = yuan(invoiceable_fen)
  if (!number || amount_fen === invoiceable_fen) return now
  return twoLines(yuan(amount_fen), t(`It should now be ${now}`, `现应为 ${now}`))
}

const table = pagedTable(
  usePages('/api/admin/invoice/list', () => ({ ...scope, issued: tab.value === 'issued' })),
  {
    empty: t('No invoices here.', '暂无发票。'),
    columns: [
      [t('Made out to', '抬头'), (row) => twoLines(row.title, dotted(row.tax_number, row.email))],
      [
        t('Order', '订单'),
        ({ order_id, shop_id }) =>
          shop_id
            ? linkTo(`/shop-orders/${order_id}/${shop_id}`, shortNumber(order_id))
            : orderLink(order_id),
      ],
      [t('Asked', '申请时间'), (row) => when(row.asked_at)],
      [t('Number', '发票号码'), (row) => row.number],
      [t('Amount', '金额'), amount, 'number'],
    ],
    acts: (invoice) => [
      can('manage', scope) && (invoice.number ? correct(invoice, invoice.number) : primary(record(invoice))),
    ],
  },
)
</script>

<template>
  <ToolBar><TabChoice v-model="tab" :options="tabs" /></ToolBar>
  <PagedList :table />
</template>
