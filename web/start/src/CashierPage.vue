<script setup lang="ts">
import { yuan } from '@shared/money'
import { ref } from 'vue'

import { act, isBusy, problem } from './dev'
import { t } from './language'
import { remember } from './payments'

const query = new URLSearchParams(location.search)
const payment = {
  payment_id: query.get('payment_id') ?? '',
  description: query.get('description') ?? '',
  amount_fen: Number(query.get('amount_fen')),
}
const losesNotification = ref(false)

/** As WeChat does, it goes back only to the site that asked for the payment. */
function goBack(): void {
  const target = new URL(query.get('redirect_url') ?? '/app/', location.href)
  location.replace(target.origin === location.origin ? target : '/app/')
}

async function pay(): Promise<void> {
  const notifications = losesNotification.value ? 0 : 1
  if (!(await act('pay', { payment_id: payment.payment_id, notifications }))) return
  remember(payment)
  goBack()
}
</script>

<template>
  <main class="cashier">
    <p class="quiet">{{ t('Simulated cashier. No money moves.', '模拟收银台，不会产生真实扣款。') }}</p>
    <h2>{{ payment.description }}</h2>
    <h1>{{ yuan(payment.amount_fen) }}</h1>
    <p v-if="problem" role="alert">{{ problem }}</p>
    <button class="confirm" :disabled="isBusy" @click="pay">{{ t('Confirm payment', '确认支付') }}</button>
    <button :disabled="isBusy" @click="goBack">{{ t('Do not pay', '放弃支付') }}</button>
    <label class="quiet">
      <input v-model="losesNotification" type="checkbox" />
      {{ t("Lose WeChat's notification", '模拟支付通知丢失') }}
    </label>
  </main>
</template>

<style scoped>
.cashier {
  display: grid;
  gap: 14px;
  max-width: 340px;
  padding-top: 12vh;
  text-align: center;
}
h1 {
  margin-bottom: 24px;
  font-size: 44px;
}
button {
  padding: 13px;
  font-size: 16px;
}
.confirm {
  border-color: transparent;
  background: #078a47;
  color: white;
}
</style>
