<script setup lang="ts">
import { api } from '@/core/api'
import { lasting } from '@/core/format'
import { t } from '@/core/language'
import { useLoad } from '@/core/load'
import { lengthsUnder } from '@/venues/venues'
import type { Schemas } from '@shared/routes'

const props = defineProps<{ orderId: string; venueId: string; policy: Schemas['Policy'] }>()
const emit = defineEmits<{ close: [] }>()

const USUAL_MINUTES = [60, 90, 120]

const quote = useLoad(() => api.get('/api/order/quote', { order_id: props.orderId }))

async function extend(minutes: number) {
  await api.post('/api/order/extend', { order_id: props.orderId, minutes })
  emit('close')
}
</script>

<template>
  <UiSheet :title="t('Extend by', '续时')" @close="emit('close')">
    <UiState :load="quote" />
    <template v-if="quote.data">
      <view class="pair">
        <UiButton
          v-for="length in lengthsUnder(policy, USUAL_MINUTES, {
            least: 30,
            longest: quote.data.longest_minutes,
          })"
          :key="length.value"
          :label="length.label"
          :act="() => extend(length.value)"
        />
      </view>
      <view class="muted">
        {{
          t(
            `You can add up to ${lasting(quote.data.longest_minutes)}.`,
            `最多可续 ${lasting(quote.data.longest_minutes)}。`,
          )
        }}
        {{ t('You see the price before you pay.', '支付前可查看价格，也可用卡抵扣。') }}
      </view>
      <UiButton
        small
        :label="t('Extend with a voucher', '用团购券续时')"
        :to="`voucher?venue=${venueId}&order=${orderId}`"
        @press="emit('close')"
      />
    </template>
  </UiSheet>
</template>
