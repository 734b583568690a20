<script setup lang="ts">
import { yuan } from '@shared/money'
import type { ItemOf } from '@shared/routes'

import { can } from '@/core/access'
import { primary, withEditor } from '@/core/acts'
import { api } from '@/core/api'
import { listed } from '@/core/format'
import { t } from '@/core/language'
import { usePages } from '@/core/pages'
import { currentVenue } from '@/core/place'
import { toggle } from '@/forms/choices'
import { group } from '@/forms/composites'
import { money, phone } from '@/forms/inputs'
import { saleTag, twoLines } from '@/parts/cells'
import PagedList from '@/parts/PagedList.vue'
import { pagedTable } from '@/parts/table'
import ToolBar from '@/parts/ToolBar.vue'

import { grantPass, passFields } from './passes'

const { venue_id, merchant_id } = currentVenue()
const owns = can('own', { merchant_id })

function edit(label: string, product?: ItemOf<'/api/admin/pass/products'>) {
  return withEditor(label, {
    fields: {
      ...passFields(venue_id),
      price_fen: money(t('Price', '价格')),
      on_sale: toggle(t('On sale', '上架')),
    },
    initial: product ?? { credits: 10, valid_days: 90, on_sale: true },
    submit: (given, changes) =>
      api.post('/api/admin/pass/save-product', {
        ...(product ? changes : given),
        merchant_id,
        product_id: product?.product_id,
      }),
  })
}

const table = pagedTable(
  usePages('/api/admin/pass/products', () => ({ venue_id })),
  {
    empty: t('No passes are sold yet.', '还没有次卡商品。'),
    columns: [
      [t('Pass', '次卡'), (row) => twoLines(row.name, listed(row.kinds))],
      [t('State', '状态'), (row) => saleTag(row.on_sale)],
      [t('Credits', '次数'), (row) => row.credits, 'number'],
      [t('Days', '有效天数'), (row) => row.valid_days, 'number'],
      [t('Price', '价格'), (row) => yuan(row.price_fen), 'number'],
    ],
    acts: (product) => [owns && edit(t('Edit', '编辑'), product)],
  },
)
</script>

<template>
  <ToolBar
    :heading="t('Passes for sale', '次卡商品')"
    :acts="[
      owns && primary(edit(t('Add a pass', '添加次卡'))),
      grantPass(venue_id, group({ phone: phone() })),
    ]"
  />
  <PagedList :table />
</template>
