<script setup lang="ts">
import { computed, reactive } from 'vue'

import { type Amount, readAmount } from '@/core/amounts'
import { api } from '@/core/api'
import { t } from '@/core/language'
import { choicesOf } from '@/core/options'
import type { Typed } from '@/home-services/answers'
import type { Schemas } from '@shared/routes'

const props = defineProps<{ orderId: string; part: Schemas['SubOrder'] }>()
const emit = defineEmits<{ close: [] }>()

const form = reactive({
  kind: (props.part.kind === 'goods' ? 'return' : 'refund') as Schemas['ClaimKind'],
  counts: {} as Record<string, number>,
  amounts: {} as Typed,
  withShipping: false,
  reason: '',
})

function amountFor(line: Schemas['SubOrder']['lines'][number]): Amount {
  return form.kind === 'refund' ? readAmount(form.amounts[line.variant_id], line.kept_fen) : {}
}

const hasProblem = computed(() => props.part.lines.some((line) => amountFor(line).problem))
const lines = computed(() =>
  props.part.lines.flatMap((line) => {
    const { variant_id } = line
    const quantity = form.counts[variant_id] ?? 0
    const amount_fen = amountFor(line).fen
    return quantity > 0 || amount_fen ? [{ variant_id, quantity, amount_fen }] : []
  }),
)

async function send() {
  await api.post('/api/mall/claim', {
    order_id: props.orderId,
    shop_id: props.part.shop_id,
    kind: form.kind,
    lines: lines.value,
    with_shipping: form.withShipping,
    reason: form.reason,
  })
  emit('close')
}
</script>

<template>
  <UiSheet :title="t('Return or refund', '申请售后')" @close="emit('close')">
    <UiChoices
      v-if="part.kind === 'goods'"
      v-model="form.kind"
      :choices="choicesOf({ return: ['Send it back', '退货退款'], refund: ['Refund only', '仅退款'] })"
    />
    <view v-for="line in part.lines" :key="line.variant_id" class="stack">
      <UiRow :title="line.name" :note="line.variant_name">
        <UiStepper
          v-model="form.counts[line.variant_id]"
          :label="line.name"
          :most="line.quantity - line.refunded"
        />
      </UiRow>
      <UiField
        v-if="form.kind === 'refund'"
        v-model="form.amounts[line.variant_id]"
        type="digit"
        :problem="amountFor(line).problem"
        :label="t('Or a part of its price, in yuan', '或填写部分退款金额（元）')"
      />
    </view>
    <UiChoices
      v-if="part.shipping_fen > 0 && !part.shipping_is_refunded"
      v-model="form.withShipping"
      :choices="[
        { value: false, label: t('Goods only', '不含运费') },
        { value: true, label: t('With shipping', '含运费') },
      ]"
    />
    <UiField v-model="form.reason" long :label="t('Reason', '原因')" />
    <UiButton
      kind="primary"
      :label="t('Send', '提交')"
      :disabled="hasProblem || lines.length === 0 || !form.reason.trim()"
      :act="send"
    />
  </UiSheet>
</template>
