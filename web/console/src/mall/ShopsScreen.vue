<script setup lang="ts">
import { yuan } from '@shared/money'
import { h } from 'vue'

import { primary, showing, withEditor, withForm } from '@/core/acts'
import { api } from '@/core/api'
import { t } from '@/core/language'
import { usePages } from '@/core/pages'
import { currentMerchantId } from '@/core/place'
import { toggle } from '@/forms/choices'
import { group } from '@/forms/composites'
import { optional } from '@/forms/field'
import { money, text } from '@/forms/inputs'
import { tag, twoLines } from '@/parts/cells'
import PagedList from '@/parts/PagedList.vue'
import { pagedTable } from '@/parts/table'
import ToolBar from '@/parts/ToolBar.vue'

import ShopStock from './ShopStock.vue'

const merchant_id = currentMerchantId()
const fields = {
  name: text(t('Name', '店铺名称'), { wide: true }),
  delivery: group({
    shipping_fen: money(t('Shipping', '运费')),
    free_shipping_from_fen: optional(money(t('Free from', '包邮门槛'))),
    pickup_address: optional(text(t('Address for collecting', '自提地址'), { max: 200, wide: true })),
  }),
}

const add = withForm(t('Add a shop', '添加店铺'), {
  fields,
  initial: { delivery: { shipping_fen: 0 } },
  submit: (given) => api.post('/api/admin/shop/create', { ...given, merchant_id }),
})

const freeFrom = (fen: number | null | undefined) =>
  fen != null && t(`Free from ${yuan(fen)}`, `满 ${yuan(fen)} 包邮`)

const table = pagedTable(
  usePages('/api/admin/shop/list', () => ({ merchant_id })),
  {
    empty: t('No shops yet.', '还没有店铺。'),
    columns: [
      [t('Shop', '店铺'), (shop) => twoLines(shop.name, shop.delivery.pickup_address)],
      [
        t('Shipping', '运费'),
        ({ delivery }) =>
          twoLines(yuan(delivery.shipping_fen ?? 0), freeFrom(delivery.free_shipping_from_fen)),
      ],
      [
        t('State', '状态'),
        (shop) => tag(shop.is_open ? ['Open', '营业中', 'success'] : ['Closed', '已打烊', 'info']),
      ],
    ],
    acts: (shop) => [
      showing(t('Stock', '库存'), () => h(ShopStock, { shop }), shop.name),
      withEditor(t('Edit', '编辑'), {
        fields: { ...fields, is_open: toggle(t('Open', '营业')) },
        initial: shop,
        submit: (_, changes) => api.post('/api/admin/shop/update', { ...changes, shop_id: shop.shop_id }),
      }),
    ],
  },
)
</script>

<template>
  <ToolBar :acts="[primary(add)]" />
  <PagedList :table />
</template>
