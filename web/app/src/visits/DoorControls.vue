<script setup lang="ts">
import { computed, ref, watch } from 'vue'

import { api } from '@/core/api'
import { hasPassed } from '@/core/clock'
import { tell } from '@/core/feedback'
import { when } from '@/core/format'
import { t } from '@/core/language'
import { useLoad } from '@/core/load'
import VenuePhone from '@/venues/VenuePhone.vue'
import type { Admission } from '@/visits/doors'
import RemedyPanel from '@/visits/RemedyPanel.vue'
import { useUnlock } from '@/visits/unlock'
import UnlockNotice from '@/visits/UnlockNotice.vue'
import VisitWifi from '@/visits/VisitWifi.vue'
import { timeOf } from '@shared/time'

const props = defineProps<{ admission: Admission }>()

const { state, unlock, forget } = useUnlock()
// What the last door said is no news once the party has moved or got in another way.
watch(
  () => props.admission.problem,
  (_, before) => before === 'locked_out' && state.value !== 'open' && forget(),
)
const isShowingCode = ref(false)
const order = computed(() => ({ order_id: props.admission.order_id }))
const isEntryTime = computed(() => hasPassed(props.admission.entry.start))
const doors = computed(() =>
  [...props.admission.doors].sort((a, b) => Number(b.is_street) - Number(a.is_street)),
)

const code = useLoad(async () => (isShowingCode.value ? api.get('/api/door/code', order.value) : null))

const keypadCodes = computed(() =>
  doors.value.flatMap(({ is_street, emergency_code, booking_code }) => {
    const door = is_street ? t('the street door', '大门') : t('the door', '房门')
    const emergency = t(
      `Type ${emergency_code} on the lock of ${door}.`,
      `请在${door}锁上输入应急密码 ${emergency_code}。`,
    )
    const booking = t(
      `Keypad code for ${door}: ${booking_code}. It works during your booking, with no network.`,
      `${door}密码 ${booking_code}，预订时段内有效，断网也能用。`,
    )
    // A bought lock holds no spare codes, so the party is sent the booking's own.
    const isAnother = !!booking_code && booking_code !== emergency_code
    return [
      ...(emergency_code ? [{ text: emergency, look: 'notice tone-warning strong' }] : []),
      ...(emergency_code && isAnother
        ? [{ text: t('Either code opens it.', '两个密码都可以开门。'), look: 'centred' }]
        : []),
      ...(isAnother ? [{ text: booking, look: 'centred' }] : []),
    ]
  }),
)

const open = (device_id: string) => unlock(() => api.post('/api/door/open', { ...order.value, device_id }))

async function callForHelp() {
  await api.post('/api/order/help', order.value)
  tell(t('Staff have been called.', '已呼叫工作人员。'))
}
</script>

<template>
  <view class="stack">
    <view v-if="doors.length > 0 && !isEntryTime" class="muted">
      {{ t('The door opens from', '可开门时间') }} {{ when(admission.entry.start, admission.time_zone) }}
    </view>
    <UiButton
      v-for="door in doors"
      :key="door.device_id"
      kind="bright"
      :label="door.is_street ? t('Open the street door', '打开大门') : t('Open the door', '开门')"
      :disabled="!isEntryTime"
      :act="() => open(door.device_id)"
    />
    <UnlockNotice v-if="state !== 'idle' && admission.problem !== 'locked_out'" :state="state" />
    <view v-for="({ text, look }, index) in keypadCodes" :key="index" :class="look">{{ text }}</view>
    <RemedyPanel v-if="admission.problem" :admission="admission" :problem="admission.problem" />
    <VenuePhone
      v-if="admission.problem || state === 'slow' || state === 'failed'"
      :phone="admission.venue_phone"
    />
    <VisitWifi v-if="isEntryTime" :order-id="admission.order_id" />
    <view class="pair">
      <UiButton
        v-if="doors.length > 0 && isEntryTime"
        small
        :label="t('Show a door code', '出示开门码')"
        @press="isShowingCode = true"
      />
      <UiButton small :label="t('Call for help', '呼叫工作人员')" :act="callForHelp" />
    </view>
    <UiSheet
      v-if="isShowingCode"
      :title="code.data ? t('Show this to the lock', '请对准门锁扫码口') : t('Door code', '开门码')"
      @close="isShowingCode = false"
    >
      <UiState :load="code" />
      <template v-if="code.data">
        <UiQrCode :text="code.data.code" :label="t('Door code', '开门码')" />
        <view class="centred">
          {{ t('It works once, until', '单次有效，截至') }}
          {{ timeOf(code.data.expires_at, admission.time_zone) }}
        </view>
      </template>
    </UiSheet>
  </view>
</template>
