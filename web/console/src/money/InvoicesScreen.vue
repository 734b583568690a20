<script setup lang="ts">
import { yuan } from '@shared/money'
import { ref } from 'vue'

import { primary, withForm } from '@/core/acts'
import { api } from '@/core/api'
import { dotted, shortNumber, when } from '@/core/format'
import { t } from '@/core/language'
import { usePages } from '@/core/pages'
import { currentScope } from '@/core/place'
import { text } from '@/forms/inputs'
import { linkTo, orderLink, twoLines } from '@/parts/cells'
import PagedList from '@/parts/PagedList.vue'
import TabChoice from '@/parts/TabChoice.vue'
import { pagedTable } from '@/parts/table'
import ToolBar from '@/parts/ToolBar.vue'

const scope = currentScope()
const tab = ref('waiting')
const tabs = [
  { value: 'waiting', label: t('To issue', '待开票') },
  { value: 'issued', label: t('Issued', '已开票') },
]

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
      [t('Amount', '金额'), (row) => yuan(row.amount_fen), 'number'],
    ],
    acts: ({ order_id, shop_id, number, title, amount_fen }) => [
      !number &&
        primary(
          withForm(t('Record', '登记开票'), {
            note: t(
              `Issue ${yuan(amount_fen)} to ${title} in your tax system first.`,
              `请先在税务系统中为「${title}」开具 ${yuan(amount_fen)} 的发票。`,
            ),
            fields: { number: text(t('Invoice number', '发票号码')) },
            submit: (given) => api.post('/api/admin/invoice/record', { ...given, order_id, shop_id }),
          }),
        ),
    ],
  },
)
</script>

<template>
  <ToolBar><TabChoice v-model="tab" :options="tabs" /></ToolBar>
  <PagedList :table />
</template>
