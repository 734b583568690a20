<script setup lang="ts">
import type { Schemas } from '@shared/routes'

import { can, scopeName } from '@/core/access'
import { shortNumber } from '@/core/format'
import { t } from '@/core/language'
import { usePages } from '@/core/pages'
import { currentScope } from '@/core/place'
import { orderLink } from '@/parts/cells'
import PagedList from '@/parts/PagedList.vue'
import { pagedTable } from '@/parts/table'

import { entryColumns } from './entries'

const ABOUT_NO_ORDER: Schemas['Cause'][] = [
  'provider_fees',
  'paid_out',
  'bonus_forfeited',
  'wallet_moved',
  'imported',
  'import_undone',
  'cash_top_up',
  'adjusted',
  'paid_back',
  'withdrawn',
]
const { merchant_id } = currentScope()

function order({ cause, order_id, venue_id }: Schemas['Entry']) {
  if (ABOUT_NO_ORDER.includes(cause)) return null
  // A mall order is the platform's, although its shares are in this ledger.
  return venue_id || can('administer') ? orderLink(order_id) : shortNumber(order_id)
}

const table = pagedTable(
  usePages('/api/admin/ledger/list', () => ({ merchant_id })),
  {
    empty: t('No entries yet.', '暂无分录。'),
    columns: [
      ...entryColumns(),
      !merchant_id && [t('Merchant', '商户'), (entry) => scopeName({ merchant_id: entry.merchant_id })],
      [t('Order', '订单'), order],
    ],
  },
)
</script>

<template>
  <PagedList :table />
</template>
