<script setup lang="ts">
import { computed, ref } from 'vue'

import { api } from '@/core/api'
import { tell } from '@/core/feedback'
import { distance, dotted } from '@/core/format'
import { t } from '@/core/language'
import { locate } from '@/privacy/gate'
import { iconOf, type ListedVenue, offersOf, useVenues } from '@/venues/venues'
import { platform } from '@platform'

const venues = useVenues()
const metresTo = ref<Record<string, number>>({})
const canLocate = platform.isBuiltWith('nearby') || platform.isBuiltWith('services')

const nearestFirst = computed(() => {
  const metres = ({ venue_id }: ListedVenue) => metresTo.value[venue_id] ?? Number.MAX_SAFE_INTEGER
  return [...(venues.data ?? [])].sort((a, b) => metres(a) - metres(b))
})

async function sortByDistance() {
  const nearby = await api.all('/api/venue/nearby', await locate())
  metresTo.value = Object.fromEntries(nearby.map((venue) => [venue.venue_id, venue.distance_metres]))
  if (nearby.length === 0) tell(t('No venue is near you.', '附近暂无门店。'))
}

function distanceTo({ venue_id }: ListedVenue): string {
  const metres = metresTo.value[venue_id]
  return metres === undefined ? '' : distance(metres)
}
</script>

<template>
  <view class="card">
    <view class="line">
      <view class="strong grow">{{ t('Venues', '门店') }}</view>
      <UiButton v-if="canLocate" small :label="t('Near me', '离我最近')" :act="sortByDistance" />
    </view>
    <UiRow
      v-for="venue in nearestFirst"
      :key="venue.venue_id"
      :icon="iconOf(venue)"
      :photo="venue.photo_url"
      :title="venue.name"
      :note="dotted(offersOf(venue), venue.address)"
      :value="distanceTo(venue)"
      :to="`venue?venueId=${venue.venue_id}`"
    />
    <UiState :load="venues" :empty="t('No venue has opened yet.', '暂无门店。')" />
  </view>
</template>
