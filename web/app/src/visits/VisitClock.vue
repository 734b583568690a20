<script setup lang="ts">
import { computed, watch } from 'vue'

import { hasPassed, timeLeft } from '@/core/clock'
import { t } from '@/core/language'
import { refreshScreen } from '@/core/load'
import type { Order } from '@/orders/orders'
import type { Schemas } from '@shared/routes'

const props = defineProps<{ order: Order; visit: Schemas['Visit'] }>()

const clock = computed(() => {
  const { order, visit } = props
  if (order.state === 'reserved') return { label: t('Starts in', '距开始'), until: visit.start }
  if (order.state === 'ended')
    return { label: t('Time is up. The door still opens for', '已到时，仍可开门'), until: visit.entry.end }
  if (order.state !== 'in_use') return null
  if (!hasPassed(visit.end)) return { label: t('Time left', '剩余时间'), until: visit.end }
  return { label: t('Paid time is over. Checkout in', '已超时，距自动结账'), until: visit.power_until }
})

// The server moves the visit on at the same moment.
watch(
  () => clock.value && hasPassed(clock.value.until),
  (isUp) => isUp && refreshScreen(),
)
</script>

<template>
  <view class="stack">
    <view v-if="clock" class="centred" role="timer">
      <view class="muted">{{ clock.label }}</view>
      <view class="figure clock">{{ timeLeft(clock.until) }}</view>
    </view>
    <view v-if="order.state === 'starting'" class="notice tone-info">
      {{
        t(
          'Switching on. The clock starts once there is power; with none, you are refunded in full.',
          '正在通电，通电后开始计时；未能通电将全额退款。',
        )
      }}
    </view>
    <view v-if="order.state === 'redeeming'" class="notice tone-info">
      {{
        t(
          'Your time is held while the voucher is redeemed. If that fails, you are refunded in full.',
          '正在核销团购券，时段已为您保留；核销失败将全额退款。',
        )
      }}
    </view>
    <view v-if="visit.keeps_playing && order.state === 'in_use'" class="muted centred">
      {{ t('Overtime is billed by the minute.', '超时部分按分钟计费。') }}
    </view>
  </view>
</template>

<style scoped>
.figure.clock {
  font-size: 52px;
}
</style>
