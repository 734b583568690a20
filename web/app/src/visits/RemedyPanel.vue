<script setup lang="ts">
import { computed, ref } from 'vue'

import { api } from '@/core/api'
import { tell } from '@/core/feedback'
import { sentences } from '@/core/format'
import { say, t } from '@/core/language'
import { useLoad } from '@/core/load'
import type { Admission } from '@/visits/doors'
import type { Phrase } from '@shared/language'
import { yuan } from '@shared/money'
import type { Schemas } from '@shared/routes'

const props = defineProps<{ admission: Admission; problem: Schemas['VisitProblem'] }>()

const WORDS: Record<Schemas['VisitProblem'], { notice: Phrase; button: Phrase }> = {
  locked_out: {
    notice: ['The lock is not answering.', '门锁没有响应。'],
    button: ["I still can't get in", '还是进不去'],
  },
  room_offline: {
    notice: [
      'Its equipment is offline. You can keep the booking, move if there is room, or take a refund.',
      '这里的设备已离线。您可以保留预订、在有空位时换位置，或申请退款。',
    ],
    button: ['Move or get a refund', '换位置或退款'],
  },
  bill_paused: {
    notice: ['The equipment is offline, so billing is paused.', '设备离线，计费已暂停。'],
    button: ['There is no power', '没有电'],
  },
  power_unknown: {
    notice: [
      'The equipment is offline. If you have power, carry on. If not, tell us now.',
      '设备已离线。如果有电，请继续使用；如果没有电，请立即告诉我们。',
    ],
    button: ['There is no power', '没有电'],
  },
}

const isChoosing = ref(false)
const order = computed(() => ({ order_id: props.admission.order_id }))
const offer = useLoad(async () => (isChoosing.value ? api.get('/api/order/remedies', order.value) : null))

const refundTerms = computed(() => {
  const refund = offer.data?.refund
  if (!refund) return t('Staff will decide on your refund.', '退款将由工作人员核实处理。')
  return sentences(
    t(`${yuan(refund.refund_fen)} is refunded.`, `退还 ${yuan(refund.refund_fen)}。`),
    refund.fee_fen > 0 &&
      t(
        `You pay ${yuan(refund.fee_fen)} for the time that worked.`,
        `正常使用的时间收取 ${yuan(refund.fee_fen)}。`,
      ),
  )
})

async function choose(remedy: Schemas['Remedy']) {
  const { outcome, resource_name } = await api.post('/api/order/remedy', { ...order.value, remedy })
  isChoosing.value = false
  tell(
    {
      moved: t(`Please go to ${resource_name}.`, `请前往 ${resource_name}。`),
      refunded: t('Your refund is on its way.', '退款已发起。'),
      sent_to_staff: t('Staff have been told.', '已通知工作人员。'),
      solved: t('Sorry for the wait.', '抱歉让您久等了。'),
    }[outcome],
  )
}
</script>

<template>
  <view class="stack">
    <view class="notice tone-warning" role="alert">{{ say(WORDS[problem].notice) }}</view>
    <view class="pair">
      <UiButton
        v-if="problem === 'locked_out'"
        :label="t('I am in', '已经进来了')"
        :confirm="t('Confirm only if the door has opened.', '请在门确实已打开后确认。')"
        :act="() => choose('got_in')"
      />
      <UiButton kind="primary" :label="say(WORDS[problem].button)" @press="isChoosing = true" />
    </view>
    <UiSheet v-if="isChoosing" :title="t('What you can do', '您可以这样处理')" @close="isChoosing = false">
      <UiState :load="offer" />
      <template v-if="offer.data">
        <UiRow
          v-if="offer.data.spare_name"
          :title="offer.data.spare_name"
          :note="t('At least as good, at the same price', '同等或更好，价格不变')"
        >
          <UiButton small kind="primary" :label="t('Move there', '换过去')" :act="() => choose('move')" />
        </UiRow>
        <view v-else class="muted">
          {{ t('There is nowhere to move you to.', '目前没有可以更换的位置。') }}
        </view>
        <UiRow v-if="admission.is_host" :title="t('End the visit', '结束订单')" :note="refundTerms">
          <UiButton small :label="t('Refund', '退款')" :confirm="refundTerms" :act="() => choose('refund')" />
        </UiRow>
        <view v-else class="muted">{{ t('Your host can ask for a refund.', '退款需由预订人申请。') }}</view>
      </template>
    </UiSheet>
  </view>
</template>
