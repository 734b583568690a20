<script setup lang="ts">
import { reactive, ref } from 'vue'

import { api } from '@/core/api'
import { tell } from '@/core/feedback'
import { t } from '@/core/language'
import { yuan } from '@shared/money'

const props = defineProps<{ orderId: string; shopId?: string }>()

const isOpen = ref(false)
const form = reactive({ title: '', taxNumber: '', email: '' })

async function request() {
  const { amount_fen } = await api.post('/api/invoice/request', {
    order_id: props.orderId,
    shop_id: props.shopId,
    title: form.title,
    tax_number: form.taxNumber || null,
    email: form.email || null,
  })
  isOpen.value = false
  tell(t(`You have asked for an invoice of ${yuan(amount_fen)}.`, `已申请 ${yuan(amount_fen)} 的发票。`))
}
</script>

<template>
  <view>
    <UiButton small :label="t('Ask for an invoice', '申请发票')" @press="isOpen = true" />
    <UiSheet v-if="isOpen" :title="t('Invoice', '申请发票')" @close="isOpen = false">
      <UiField v-model="form.title" :label="t('Made out to', '发票抬头')" />
      <UiField v-model="form.taxNumber" :label="t('Tax number (for a company)', '税号（企业填写）')" />
      <UiField v-model="form.email" :label="t('Email (optional)', '邮箱（选填）')" />
      <UiButton kind="primary" :label="t('Send', '提交')" :disabled="!form.title.trim()" :act="request" />
    </UiSheet>
  </view>
</template>
