<script setup lang="ts">
import { computed, ref } from 'vue'

import { api } from '@/core/api'
import { nullIfBlank, useDraft } from '@/core/draft'
import { tell } from '@/core/feedback'
import { dotted } from '@/core/format'
import { t } from '@/core/language'
import { invoiceStateOf, type OrderDetail } from '@/orders/orders'
import { yuan } from '@shared/money'

/** Each shop of a mall order issues its own. */
const props = defineProps<{ order: OrderDetail; shopId?: string }>()

const isOurs = ({ shop_id }: { shop_id?: string | null }) => (shop_id ?? undefined) === props.shopId
const invoice = computed(() => props.order.invoices.find(isOurs))
const offer = computed(() => props.order.invoiceable.find(isOurs))

const isOpen = ref(false)
const { form, save } = useDraft({ title: '', tax_number: '', email: '' }, () => {
  if (!invoice.value) return undefined
  const { title, tax_number, email } = invoice.value
  return { fields: { title, tax_number: tax_number ?? '', email: email ?? '' } }
})

async function request() {
  await save(async ({ tax_number, email }) => {
    const { amount_fen } = await api.post('/api/invoice/request', {
      order_id: props.order.order_id,
      shop_id: props.shopId,
      title: form.title,
      tax_number: nullIfBlank(tax_number),
      email: nullIfBlank(email),
    })
    tell(t(`You have asked for an invoice of ${yuan(amount_fen)}.`, `已申请 ${yuan(amount_fen)} 的发票。`))
  })
  isOpen.value = false
}
</script>

<template>
  <view v-if="invoice || offer" class="stack">
    <UiRow
      v-if="invoice"
      :title="t('Invoice', '发票')"
      :note="dotted(invoice.title, yuan(invoice.amount_fen), invoice.number)"
    >
      <UiTag :words="invoiceStateOf(invoice)" />
    </UiRow>
    <UiButton
      v-if="offer"
      small
      :label="invoice ? t('Change the invoice', '修改发票信息') : t('Ask for an invoice', '申请发票')"
      @press="isOpen = true"
    />
    <UiSheet v-if="isOpen && offer" :title="t('Invoice', '申请发票')" @close="isOpen = false">
      <UiFact :label="t('Amount', '开票金额')" :value="yuan(offer.amount_fen)" />
      <UiField v-model="form.title" field="title" :most="100" :label="t('Made out to', '发票抬头')" />
      <UiField
        v-model="form.tax_number"
        field="tax_number"
        :label="t('Tax number (for a company)', '税号（企业填写）')"
      />
      <UiField
        v-model="form.email"
        field="email"
        :most="100"
        :label="t('Email (optional)', '邮箱（选填）')"
      />
      <UiButton kind="primary" :label="t('Send', '提交')" :disabled="!form.title.trim()" :act="request" />
    </UiSheet>
  </view>
</template>
