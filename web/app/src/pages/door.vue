<script setup lang="ts">
import { computed } from 'vue'

import { api } from '@/core/api'
import { t } from '@/core/language'
import { useLoad } from '@/core/load'
import { startOver } from '@/core/navigation'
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
const shown = computed(() => (behindThisDoor.value.length > 0 ? behindThisDoor.value : admissions.data))
</script>

<template>
  <UiScreen :title="t('Door', '开门')" :load="admissions">
    <view v-if="behindThisDoor.length === 0" class="notice tone-warning">
      {{ t('You have no paid visit behind this door.', '您在这扇门内没有已支付的订单。') }}
    </view>
    <AdmissionCard v-for="admission in shown" :key="admission.order_id" :admission="admission" />
    <UiButton
      v-if="behindThisDoor.length === 0"
      :label="t('Find a venue', '查看门店')"
      @press="startOver()"
    />
  </UiScreen>
</template>
