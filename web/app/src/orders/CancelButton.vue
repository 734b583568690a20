<script setup lang="ts">
import { computed } from 'vue'

import { api } from '@/core/api'
import { hasPassed } from '@/core/clock'
import { t } from '@/core/language'
import type { Order } from '@/orders/orders'
import { lateTerms } from '@/venues/cancelling'
import { yuan } from '@shared/money'

const props = defineProps<{ order: Order }>()

/** What cancelling would cost, or null if this order cannot be cancelled here. */
const terms = computed(() => {
  const { state, visit, job } = props.order
  const inFull = t('Whatever you paid is refunded in full.', '已支付的款项将全额退还。')
  if (state === 'unpaid' || state === 'starting') return inFull
  if (job && ['paid', 'taken', 'displaced'].includes(state)) {
    const fee = yuan(job.cancel_fee_fen)
    return job.cancel_fee_fen > 0
      ? t(`Cancelling now costs ${fee}.`, `现在取消需支付 ${fee} 取消费。`)
      : inFull
  }
  if (!visit || state !== 'reserved') return null
  return hasPassed(visit.free_cancel_until) ? lateTerms(visit) : inFull
})

function cancel() {
  const { order_id, job, state, visit } = props.order
  if (job && state !== 'unpaid')
    return api.post('/api/job/cancel', { order_id, accepted_fee_fen: job.cancel_fee_fen })
  const wasToldOfFee = visit && state === 'reserved' && hasPassed(visit.free_cancel_until)
  return api.post('/api/order/cancel', { order_id, accepted_fee_fen: wasToldOfFee ? undefined : 0 })
}
</script>

<template>
  <UiButton
    v-if="terms"
    small
    kind="danger"
    :label="t('Cancel the order', '取消订单')"
    :confirm="terms"
    :act="cancel"
  />
</template>
