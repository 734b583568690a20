<script setup lang="ts">
import { runs } from '@/brand/businesses'
import { dotted, period } from '@/core/format'
import GuestDrinks from '@/drinks/GuestDrinks.vue'
import DoorControls from '@/visits/DoorControls.vue'
import type { Admission } from '@/visits/doors'
import { ORDER_STATES } from '@shared/words'

defineProps<{ admission: Admission }>()
</script>

<template>
  <view class="hero">
    <UiRow
      :title="dotted(admission.venue_name, admission.resource_name)"
      :note="period(admission.stay, admission.time_zone)"
      :to="admission.is_host ? `order?orderId=${admission.order_id}` : `venue?venueId=${admission.venue_id}`"
    >
      <UiTag :words="admission.is_host ? ORDER_STATES[admission.state] : ['Guest', '访客', 'primary']" />
    </UiRow>
    <DoorControls :admission="admission" />
    <GuestDrinks
      v-if="!admission.is_host && admission.state === 'in_use' && runs('mall')"
      :visit-id="admission.order_id"
    />
  </view>
</template>
