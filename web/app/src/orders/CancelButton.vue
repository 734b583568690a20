<script setup lang="ts">
import { api } from '@/core/api'
import { t } from '@/core/language'
import { cancellationTerms } from '@/orders/cancellation'
import { allows, nameOf, type Order } from '@/orders/orders'

const props = defineProps<{ order: Order }>()

/** The fee that the user was last shown. The server refuses to charge more. */
let accepted_fee_fen = 0

async function readTerms(): Promise<string> {
  const preview = await api.get('/api/order/preview-cancel', { order_id: props.order.order_id })
  accepted_fee_fen = preview.fee_fen
  return cancellationTerms({
    feeFen: preview.fee_fen,
    refundFen: preview.refund_fen,
    isCouponReturned: preview.coupon_is_returned,
    minutesReturned: preview.card_minutes_returned,
    minutesKept: preview.card_minutes_kept,
  })
}

function cancel() {
  const { order_id, job, state } = props.order
  return api.post(job && state !== 'unpaid' ? '/api/job/cancel' : '/api/order/cancel', {
    order_id,
    accepted_fee_fen,
  })
}
</script>

<template>
  <UiButton
    v-if="allows(order, 'cancel')"
    small
    kind="danger"
    :label="order.is_taken_up ? t('Cancel the order', '取消订单') : t('Decline the order', '拒绝该订单')"
    :about="nameOf(order)"
    :confirm="readTerms"
    :act="cancel"
  />
</template>
