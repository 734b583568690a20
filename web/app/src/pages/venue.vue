<script setup lang="ts">
import { t } from '@/core/language'
import { remember } from '@/loyalty/browsing'
import VenueDetails from '@/venues/VenueDetails.vue'

const props = defineProps<{ venueId: string }>()

remember({ of: 'venue', venue_id: props.venueId })
</script>

<template>
  <UiScreen :title="t('Venue', '门店')"><VenueDetails :venue-id="venueId" /></UiScreen>
</template>
