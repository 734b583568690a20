<script setup lang="ts">
import { computed, ref } from 'vue'

import { runs } from '@/brand/businesses'
import { api } from '@/core/api'
import { lasting, sentences } from '@/core/format'
import { t } from '@/core/language'
import { useLoad } from '@/core/load'
import NotifyButton from '@/messaging/NotifyButton.vue'
import { allows, nameOf, type Order } from '@/orders/orders'
import ChangeTableSheet from '@/visits/ChangeTableSheet.vue'
import ExtendSheet from '@/visits/ExtendSheet.vue'
import GuestSheet from '@/visits/GuestSheet.vue'
import { yuan } from '@shared/money'
import type { Schemas } from '@shared/routes'
import { millis } from '@shared/time'

const props = defineProps<{ order: Order; visit: Schemas['Visit'] }>()

const sheet = ref<'extend' | 'table' | 'guests' | null>(null)
const resourceId = computed(() => props.visit.resource_id)
const policy = useLoad(
  async () => (await api.get('/api/table/detail', { resource_id: resourceId.value })).policy,
)
const order_id = props.order.order_id

const isRunning = computed(() => props.order.state === 'in_use')

const calendar = computed(() => {
  const { venue_id, resource_id, start, end } = props.visit
  const minutes = Math.round((millis(end) - millis(start)) / 60_000)
  return `reserve?venue=${venue_id}&room=${resource_id}&length=${minutes}&day=${millis(start)}&moving=${order_id}`
})

async function readCheckoutTerms(): Promise<string> {
  const { visit } = await api.get('/api/order/detail', { order_id })
  // It has ended already, and checking out again changes nothing.
  if (!visit?.checkout) return ''
  const { fee_fen, refund_fen, debt_fen, card_minutes_returned: minutes = 0 } = visit.checkout
  return sentences(
    t(`The fee is ${yuan(fee_fen)}.`, `本次费用 ${yuan(fee_fen)}。`),
    refund_fen > 0 && t(`${yuan(refund_fen)} is refunded.`, `退还 ${yuan(refund_fen)}。`),
    minutes > 0 && t(`${lasting(minutes)} goes back to your card.`, `退回卡内 ${lasting(minutes)}。`),
    debt_fen > 0 && t(`You will owe ${yuan(debt_fen)}.`, `还需补缴 ${yuan(debt_fen)}。`),
    isRunning.value &&
      !visit.problem &&
      !policy.data?.refund_unused_time &&
      t('Unused time is not refunded.', '未用时长不退还。'),
    isRunning.value && t('The power goes off.', '结账后将断电。'),
  )
}
</script>

<template>
  <view class="stack">
    <UiState v-if="policy.error" :load="policy" />
    <view class="pair">
      <UiButton
        v-if="allows(order, 'extend')"
        kind="primary"
        :label="t('Extend', '续时')"
        @press="sheet = 'extend'"
      />
      <UiButton
        v-if="allows(order, 'check_out')"
        :label="t('Check out', '结账')"
        :about="nameOf(order)"
        :confirm="readCheckoutTerms"
        :act="() => api.post('/api/order/checkout', { order_id })"
      />
      <UiButton
        v-if="allows(order, 'order_drinks') && runs('mall')"
        :label="t('Order drinks', '点酒水')"
        :to="`drinks?order=${order_id}`"
      />
      <UiButton
        v-if="allows(order, 'start_early')"
        :label="t('Start early', '提前开始')"
        :act="() => api.post('/api/reservation/start-early', { order_id })"
      />
      <UiButton v-if="allows(order, 'reschedule')" :label="t('Reschedule', '改期')" :to="calendar" />
      <UiButton
        v-if="allows(order, 'keep_playing')"
        :label="t('Keep playing', '超时继续打')"
        :about="nameOf(order)"
        :confirm="
          t(
            'You are not checked out when your time ends, and overtime is billed by the minute.',
            '到时不自动结账，超时部分按分钟计费。',
          )
        "
        :act="() => api.post('/api/order/keep-playing', { order_id })"
      />
      <UiButton
        v-if="allows(order, 'change_table')"
        :label="t('Change table', '换台')"
        @press="sheet = 'table'"
      />
      <UiButton
        v-if="allows(order, 'invite_guests')"
        :label="t('Guests', '邀请好友')"
        @press="sheet = 'guests'"
      />
    </view>
    <NotifyButton :templates="['visit_ending', 'checkout_coming', 'emergency_code']" />
    <ExtendSheet
      v-if="sheet === 'extend' && policy.data"
      :order-id="order_id"
      :venue-id="visit.venue_id"
      :policy="policy.data"
      @close="sheet = null"
    />
    <ChangeTableSheet
      v-if="sheet === 'table'"
      :order-id="order_id"
      :venue-id="visit.venue_id"
      @close="sheet = null"
    />
    <GuestSheet v-if="sheet === 'guests'" :order-id="order_id" :guests="visit.guests" @close="sheet = null" />
  </view>
</template>
