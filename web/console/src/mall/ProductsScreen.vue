<script setup lang="ts">
import type { Schemas } from '@shared/routes'
import { VERDICTS } from '@shared/words'
import { ref } from 'vue'

import { verdictOf } from '@/accounts/verdicts'
import { atOnce, primary } from '@/core/acts'
import { api } from '@/core/api'
import { t } from '@/core/language'
import { usePages } from '@/core/pages'
import { currentMerchantId } from '@/core/place'
import { optionsOf } from '@/forms/options'
import { saleTag } from '@/parts/cells'
import PagedList from '@/parts/PagedList.vue'
import TabChoice from '@/parts/TabChoice.vue'
import { pagedTable } from '@/parts/table'
import ToolBar from '@/parts/ToolBar.vue'

import { editProduct, importProducts, productColumns } from './products'

const merchant_id = currentMerchantId()
const verdict = ref<Schemas['Verdict']>('approved')

const table = pagedTable(
  usePages('/api/admin/product/list', () => ({ merchant_id, verdict: verdict.value })),
  {
    empty: t('No products here.', '暂无商品。'),
    columns: [
      ...productColumns(),
      [
        t('State', '状态'),
        ({ review, on_sale }) => (review.verdict === 'approved' ? saleTag(on_sale) : verdictOf(review)),
      ],
    ],
    acts(product) {
      const { product_id, on_sale, review } = product
      return [
        editProduct(t('Edit', '编辑'), merchant_id, product),
        review.verdict === 'approved' &&
          atOnce(on_sale ? t('Take off sale', '下架') : t('Put on sale', '上架'), () =>
            api.post('/api/admin/product/save', { merchant_id, product_id, on_sale: !on_sale }),
          ),
      ]
    },
  },
)
</script>

<template>
  <ToolBar
    :acts="[primary(editProduct(t('Add a product', '添加商品'), merchant_id)), importProducts(merchant_id)]"
  >
    <TabChoice v-model="verdict" :options="optionsOf(VERDICTS)" />
  </ToolBar>
  <PagedList :table />
</template>
