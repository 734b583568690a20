<script setup lang="ts">
import { computed } from 'vue'

import { api } from '@/core/api'
import { tell } from '@/core/feedback'
import { dotted, period } from '@/core/format'
import { t } from '@/core/language'
import { useLoad } from '@/core/load'
import { goInstead, startOver } from '@/core/navigation'
import AdmissionCard from '@/doors/AdmissionCard.vue'
import UnlockNotice from '@/doors/UnlockNotice.vue'
import type { Admission } from '@/doors/doors'
import { useUnlock } from '@/doors/unlock'

const props = defineProps<{ device: string }>()

const admissions = useLoad(() => api.all('/api/door/list', {}))
const { state, unlock } = useUnlock()

// It takes a tap, or else a link sent by a stranger would open the door.
const open = () => unlock(() => api.post('/api/door/scan', { device_id: props.device }))

const isMine = computed(() =>
  admissions.data?.find(({ doors }) => doors.some((door) => door.device_id === props.device)),
)

async function callForHelp({ order_id }: Admission) {
  await api.post('/api/order/help', { order_id })
  goInstead('home')
  tell(t('Staff have been called.', '已呼叫工作人员。'))
}
</script>

<template>
  <UiScreen :title="t('Door', '开门')" :load="admissions">
    <view v-if="isMine" class="hero">
      <UiRow
        icon="door"
        :title="dotted(isMine.venue_name, isMine.resource_name)"
        :note="period(isMine.stay, isMine.time_zone)"
      />
      <UiButton kind="bright" :label="t('Open this door', '打开这扇门')" :act="open" />
      <UnlockNotice v-if="state !== 'idle'" :state="state" />
      <UiButton small :label="t('Call for help', '呼叫工作人员')" :act="() => callForHelp(isMine!)" />
    </view>
    <template v-else>
      <view class="notice tone-warning">
        {{ t('You have no paid visit behind this door.', '您在这扇门内没有已支付的订单。') }}
      </view>
      <AdmissionCard v-for="admission in admissions.data" :key="admission.order_id" :admission="admission" />
      <UiButton :label="t('Find a venue', '查看门店')" @press="startOver()" />
    </template>
  </UiScreen>
</template>
