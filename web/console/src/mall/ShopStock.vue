<script setup lang="ts">
import type { Schemas } from '@shared/routes'
import { h } from 'vue'

import { showing, withEditor } from '@/core/acts'
import { api } from '@/core/api'
import { dotted } from '@/core/format'
import { t } from '@/core/language'
import { useLoad } from '@/core/load'
import { whole } from '@/forms/inputs'
import RowTable from '@/parts/RowTable.vue'
import type { Table } from '@/parts/table'
import WhenLoaded from '@/parts/WhenLoaded.vue'

import StockMoves from './StockMoves.vue'

const { shop } = defineProps<{ shop: Schemas['Shop'] }>()
const { shop_id, merchant_id } = shop

const shelf = useLoad(async () => {
  const [products, stock] = await Promise.all([
    api.all('/api/admin/product/list', { merchant_id, limit: 100 }),
    api.all('/api/admin/stock/list', { shop_id, limit: 100 }),
  ])
  return products.flatMap(({ product_id, listing }) =>
    listing.variants.map(({ variant_id, name }) => ({
      product_id,
      variant_id,
      name: dotted(listing.name, name),
      available: stock.find((held) => held.product_id === product_id && held.variant_id === variant_id)
        ?.available,
    })),
  )
})

const table: Table<NonNullable<typeof shelf.data>[number]> = {
  empty: t('Only approved products can be stocked, and there are none.', '还没有审核通过的商品。'),
  columns: [
    [t('Product', '商品'), (row) => row.name],
    [t('In stock', '可售库存'), (row) => row.available ?? 0, 'number'],
  ],
  acts: ({ product_id, variant_id, name, available }) => [
    withEditor(t('Adjust', '调整库存'), {
      note: name,
      fields: {
        change: whole(t('Change', '增减数量'), {
          min: -(available ?? 0),
          hint: t('10 adds ten, and -2 takes two away', '10 表示入库 10 件，-2 表示减少 2 件'),
        }),
      },
      submit: ({ change }) =>
        api.post('/api/admin/stock/supply', { shop_id, product_id, variant_id, change }),
    }),
    available !== undefined &&
      showing(
        t('History', '变动记录'),
        () => h(StockMoves, { shopId: shop_id, variantId: variant_id }),
        name,
      ),
  ],
}
</script>

<template>
  <WhenLoaded v-slot="{ data }" :load="shelf"><RowTable :table :rows="data" /></WhenLoaded>
</template>
