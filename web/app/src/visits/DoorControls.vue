<script setup lang="ts">
import { computed, ref } from 'vue'

import { api } from '@/core/api'
import { hasPassed } from '@/core/clock'
import { tell } from '@/core/feedback'
import { when } from '@/core/format'
import { t } from '@/core/language'
import { useLoad } from '@/core/load'
import type { Admission } from '@/visits/doors'
import { useUnlock } from '@/visits/unlock'
import UnlockNotice from '@/visits/UnlockNotice.vue'
import { timeOf } from '@shared/time'

const props = defineProps<{ admission: Admission }>()

const { state, unlock } = useUnlock()
const isShowingCode = ref(false)
const order = computed(() => ({ order_id: props.admission.order_id }))
const isEntryTime = computed(() => hasPassed(props.admission.entry.start))
const doors = computed(() =>
  [...props.admission.doors].sort((a, b) => Number(b.is_street) - Number(a.is_street)),
)

const code = useLoad(async () => (isShowingCode.value ? api.get('/api/door/code', order.value) : null))

// Whoever is locked out should not have to look for their code in the inbox.
const keypadCodes = useLoad(
  async () => {
    const { order_id } = order.value
    const { items } = await api.get('/api/inbox/list', {})
    return items.filter(
      (message) => message.order_id === order_id && message.notice.template === 'emergency_code',
    )
  },
  { every: 20 },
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
      :act="() => open(door.device_id)"
    />
    <UnlockNotice v-if="state !== 'idle'" :state="state" />
    <view v-for="message in keypadCodes.data" :key="message.message_id" class="notice tone-warning strong">
      {{ message.text }}
    </view>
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
