<script setup lang="ts">
import { ref } from 'vue'

import { api } from '@/core/api'
import { t } from '@/core/language'
import { useLoad } from '@/core/load'
import { comingDays, dayChoices } from '@/core/options'
import PackageRooms from '@/packages/PackageRooms.vue'
import type { Schemas } from '@shared/routes'

const props = defineProps<{
  venue: Schemas['PublicVenue']
  dealId: string
  resourceId?: string
  afterBooking: (order: Schemas['Order']) => unknown
}>()

const { venue_id, time_zone, policy } = props.venue
const dates = comingDays(time_zone, Math.min(30, policy.days_ahead + 1))
const date = ref(dates[0]!)

const rooms = useLoad(
  async () => {
    const query = { venue_id, date: date.value, deal_id: props.dealId, resource_id: props.resourceId }
    return (await api.all('/api/package/list', query))[0]?.rooms ?? []
  },
  { every: 30 },
)
</script>

<template>
  <view class="card">
    <UiChoices
      v-if="dates.length > 1"
      v-model="date"
      layout="scroll"
      :label="t('Day', '日期')"
      :choices="dayChoices(dates)"
    />
    <UiState :load="rooms" />
    <PackageRooms
      v-if="rooms.data"
      is-prepaid
      :rooms="rooms.data"
      :zone="time_zone"
      :after-booking="afterBooking"
    />
  </view>
</template>
