<script setup lang="ts">
import { yuan } from '@shared/money'
import type { Schemas } from '@shared/routes'

import { can } from '@/core/access'
import { primary } from '@/core/acts'
import { api } from '@/core/api'
import { dotted } from '@/core/format'
import { say, t } from '@/core/language'
import { useLoad } from '@/core/load'
import { tag, twoLines } from '@/parts/cells'
import RowTable from '@/parts/RowTable.vue'
import type { Table } from '@/parts/table'
import ToolBar from '@/parts/ToolBar.vue'
import WhenLoaded from '@/parts/WhenLoaded.vue'
import { SOURCES } from '@/words/offers'

import { editDeal, packageText, uploadCodes } from './deals'

type Deal = Schemas['EditableDeal']

const { venueId } = defineProps<{ venueId: string }>()
const venue = { venue_id: venueId }
const owns = can('own', venue)

const load = useLoad(async () => {
  const deals = await api.all('/api/admin/voucher/deals', venue)
  const [cards, passes] = await Promise.all([
    deals.some((deal) => deal.card_product_id) ? api.all('/api/admin/card/products', venue) : [],
    deals.some((deal) => deal.pass_product_id) ? api.all('/api/admin/pass/products', venue) : [],
  ])
  return { deals, products: [...cards, ...passes] }
})

function goods(deal: Deal) {
  if (deal.package) return packageText(deal.package)
  const id = deal.card_product_id ?? deal.pass_product_id
  return load.data?.products.find(({ product_id }) => product_id === id)?.name
}

const table: Table<Deal> = {
  empty: t('No deals yet. Add one for each that you sell.', '还没有团购。请为每个在售的团购添加一项。'),
  columns: [
    [
      t('Deal', '团购'),
      (deal) => twoLines(deal.name, dotted(say(SOURCES[deal.source]), deal.platform_deal_id)),
    ],
    [t('A voucher buys', '兑换内容'), goods],
    [
      t('State', '状态'),
      (deal) => tag(deal.is_active ? ['Accepted', '可核销', 'success'] : ['Stopped', '已停用', 'info']),
    ],
    [t('Price', '价格'), (deal) => yuan(deal.price_fen), 'number'],
  ],
  acts: (deal) => (owns ? [editDeal(t('Edit', '编辑'), venueId, deal), uploadCodes(deal)] : []),
}
</script>

<template>
  <ToolBar
    :heading="t('Deals', '团购')"
    :acts="[owns && primary(editDeal(t('Add a deal', '添加团购'), venueId))]"
  />
  <WhenLoaded v-slot="{ data }" :load><RowTable :table :rows="data.deals" /></WhenLoaded>
</template>
