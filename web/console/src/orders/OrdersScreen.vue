<script setup lang="ts">
import { addDays, instantAt } from '@shared/time'
import { ref } from 'vue'

import { today } from '@/core/format'
import { t } from '@/core/language'
import { usePages } from '@/core/pages'
import { currentVenue } from '@/core/place'
import DateInput from '@/parts/DateInput.vue'
import PagedList from '@/parts/PagedList.vue'
import TabChoice from '@/parts/TabChoice.vue'
import { pagedTable } from '@/parts/table'
import ToolBar from '@/parts/ToolBar.vue'

import { customerOf, orderColumns } from './columns'
import { findOrder } from './find'

const { venue_id, time_zone } = currentVenue()
const span = ref('until')
const spans = [
  { value: 'until', label: t('Up to a day', '截至某日') },
  { value: 'all', label: t('With all to come', '含未来预订') },
]
const date = ref(today())
const through = () =>
  span.value === 'all' ? undefined : instantAt(addDays(date.value, 1), '00:00', time_zone)

const table = pagedTable(
  usePages('/api/admin/order/list', () => ({ venue_id, through: through() })),
  {
    empty: t('No orders.', '暂无订单。'),
    columns: [...orderColumns(), [t('Customer', '顾客'), customerOf]],
  },
)
</script>

<template>
  <ToolBar :acts="[findOrder(venue_id)]">
    <TabChoice v-model="span" :options="spans" />
    <DateInput v-if="span === 'until'" v-model="date" :label="t('Last day', '截止日期')" />
  </ToolBar>
  <PagedList :table />
</template>
