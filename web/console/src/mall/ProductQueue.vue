<script setup lang="ts">
import type { Schemas } from '@shared/routes'

import { verdictActs, verdictOf } from '@/accounts/verdicts'
import { scopeName } from '@/core/access'
import { api } from '@/core/api'
import { t } from '@/core/language'
import { usePages } from '@/core/pages'
import { pictures } from '@/parts/cells'
import PagedList from '@/parts/PagedList.vue'
import { pagedTable } from '@/parts/table'

import { productColumns } from './products'

const { verdict } = defineProps<{ verdict: Schemas['Verdict'] }>()

const table = pagedTable(
  usePages('/api/admin/product/list', () => ({ verdict })),
  {
    empty: t('No products here.', '暂无商品。'),
    columns: [
      ...productColumns(),
      [t('Licences', '资质'), (product) => pictures(product.qualification_urls)],
      [t('Merchant', '商户'), scopeName],
      [t('State', '状态'), (product) => verdictOf(product.review)],
    ],
    acts: ({ product_id, listing, review }) =>
      verdictActs(listing.name, review, (given) =>
        api.post('/api/admin/product/review', { ...given, product_id, asked_at: review.asked_at }),
      ),
  },
)
</script>

<template>
  <PagedList :table />
</template>
