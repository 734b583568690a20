<script setup lang="ts">
import { yuan } from '@shared/money'

import { can } from '@/core/access'
import { primary } from '@/core/acts'
import { t } from '@/core/language'
import { usePages } from '@/core/pages'
import { currentVenue } from '@/core/place'
import { payerByPhone } from '@/members/payers'
import { saleTag, twoLines } from '@/parts/cells'
import PagedList from '@/parts/PagedList.vue'
import { pagedTable } from '@/parts/table'
import ToolBar from '@/parts/ToolBar.vue'
import { limitsText } from '@/venues/limits'

import { isSoldAt, sellCard } from './acts'
import { cardTerms, editCard } from './products'

const venue = currentVenue()
const { venue_id } = venue
const owns = can('own', venue)

const table = pagedTable(
  usePages('/api/admin/card/products', () => ({ venue_id })),
  {
    empty: t('No cards are sold yet.', '还没有会员卡商品。'),
    columns: [
      [t('Card', '会员卡'), (product) => twoLines(product.name, cardTerms(product))],
      [t('Where and when', '使用范围'), (product) => limitsText(product.limits) || t('No limit', '不限')],
      [t('State', '状态'), (product) => saleTag(product.on_sale)],
      [t('Price', '价格'), (product) => yuan(product.price_fen), 'number'],
    ],
    acts: (product) => [
      isSoldAt(product, venue_id) && sellCard(venue_id, payerByPhone(venue_id), product.product_id),
      owns && editCard(t('Edit', '编辑'), venue, product),
    ],
  },
)
</script>

<template>
  <ToolBar :acts="[owns && primary(editCard(t('Add a card', '添加会员卡'), venue))]">
    <p class="note">
      {{
        t(
          "To freeze or refund a card, open its holder's page under Members.",
          '冻结或退卡，请在“会员”中打开持卡人的详情。',
        )
      }}
    </p>
  </ToolBar>
  <PagedList :table />
</template>
