<!-- What a shop sells at its platform, and which of it is bound here. -->
<script setup lang="ts">
import { yuan } from '@shared/money'
import type { Schemas } from '@shared/routes'

import { primary } from '@/core/acts'
import { api } from '@/core/api'
import { t } from '@/core/language'
import { useLoad } from '@/core/load'
import { tag, twoLines } from '@/parts/cells'
import RowTable from '@/parts/RowTable.vue'
import type { Table } from '@/parts/table'
import WhenLoaded from '@/parts/WhenLoaded.vue'

import { editDeal } from './deals'

const { venueId, source, offered } = defineProps<{
  venueId: string
  source: Schemas['VoucherSource']
  offered: Schemas['PlatformDeal'][]
}>()

const deals = useLoad(() => api.all('/api/admin/voucher/deals', { venue_id: venueId }))
const isBound = ({ platform_deal_id }: Schemas['PlatformDeal']) =>
  deals.data?.some(
    (deal) => deal.is_active && deal.source === source && deal.platform_deal_id === platform_deal_id,
  )

const table: Table<Schemas['PlatformDeal']> = {
  empty: t('The shop has no deals on sale.', '该店铺没有在售的团购。'),
  columns: [
    [t('Deal', '团购'), (deal) => twoLines(deal.title, deal.platform_deal_id)],
    [
      t('State', '状态'),
      (deal) => tag(isBound(deal) ? ['Bound', '已关联', 'success'] : ['Not bound', '未关联', 'warning']),
    ],
    [t('Price', '价格'), (deal) => yuan(deal.price_fen), 'number'],
  ],
  acts: (deal) => [
    !isBound(deal) &&
      primary(editDeal(t('Bind it', '关联团购'), venueId, { ...deal, source, name: deal.title })),
  ],
}
</script>

<template>
  <WhenLoaded :load="deals"><RowTable :table :rows="offered" /></WhenLoaded>
</template>
