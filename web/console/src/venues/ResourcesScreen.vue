<script setup lang="ts">
import { t } from '@/core/language'
import { usePages } from '@/core/pages'
import { currentVenue } from '@/core/place'
import { saleTag, twoLines } from '@/parts/cells'
import PagedList from '@/parts/PagedList.vue'
import { pagedTable } from '@/parts/table'
import ToolBar from '@/parts/ToolBar.vue'

import { addingActs, resourceActs } from './resources'

const props = defineProps<{ venueId?: string }>()
const venue_id = props.venueId ?? currentVenue().venue_id

const table = pagedTable(
  usePages('/api/admin/resource/list', () => ({ venue_id })),
  {
    empty: t('No rooms or tables yet.', '还没有包厢或球桌。'),
    columns: [
      [t('Name', '名称'), (row) => twoLines(row.name, row.resource_type)],
      [t('State', '状态'), (row) => saleTag(row.on_sale)],
      [t('People', '人数'), (row) => row.capacity, 'number'],
      [t('Price factor', '价格系数'), (row) => `× ${Number(row.price_coefficient)}`, 'number'],
      [t('Devices', '设备数'), (row) => row.devices.length, 'number'],
    ],
    acts: resourceActs,
  },
)
</script>

<template>
  <ToolBar :acts="addingActs(venue_id)" />
  <PagedList :table />
</template>
