<script setup lang="ts">
import { computed } from 'vue'

import { api } from '@/core/api'
import { t } from '@/core/language'
import { useLoad } from '@/core/load'
import { startOver } from '@/core/navigation'
import GymDoor from '@/gym/GymDoor.vue'
import { useGym } from '@/gym/status'
import AdmissionCard from '@/visits/AdmissionCard.vue'

const props = defineProps<{ device: string }>()

// Opening takes a tap, or else a link sent by a stranger would unlock the door.
const admissions = useLoad(() => api.all('/api/door/list', {}), { every: 15 })

const behindThisDoor = computed(() =>
  (admissions.data ?? []).flatMap((admission) => {
    const doors = admission.doors.filter(({ device_id }) => device_id === props.device)
    return doors.length > 0 ? [{ ...admission, doors }] : []
  }),
)
const gym = useGym(() => ({ device_id: props.device }))
const isStranger = computed(() => behindThisDoor.value.length === 0 && (gym.data === null || !!gym.error))
const shown = computed(() => (behindThisDoor.value.length > 0 ? behindThisDoor.value : admissions.data))
</script>

<template>
  <UiScreen :title="t('Door', '开门')" :load="admissions">
    <UiState v-if="behindThisDoor.length === 0" :load="gym" />
    <GymDoor v-if="gym.data" :gym="gym.data.status" :phone="gym.data.phone" :device-id="device" />
    <view v-if="isStranger" class="notice tone-warning">
      {{ t('You have no paid visit behind this door.', '您在这扇门内没有已支付的订单。') }}
    </view>
    <AdmissionCard v-for="admission in shown" :key="admission.order_id" :admission="admission" />
    <UiButton
      v-if="gym.data"
      :label="t('Cards, vouchers and classes', '购卡、验券与课程')"
      :to="`venue?venueId=${gym.data.status.venue_id}`"
    />
    <UiButton v-else-if="isStranger" :label="t('Find a venue', '查看门店')" @press="startOver()" />
  </UiScreen>
</template>
