<script setup lang="ts">
import { reactive, ref } from 'vue'

import { isPhone } from '@/accounts/phone'
import { api } from '@/core/api'
import { hasPassed, tick, timeLeft } from '@/core/clock'
import { t } from '@/core/language'

const props = defineProps<{
  label: string
  disabled?: boolean
  /** Rejects if the number may not be sent to the server yet. */
  beforeSending?: () => Promise<void>
  submit: (phone: string, code: string) => Promise<void>
}>()

const RESEND_MILLISECONDS = 60_000

const form = reactive({ phone: '', code: '' })
const resendAt = ref(0)

async function sendCode() {
  await props.beforeSending?.()
  await api.post('/api/auth/sms-code', { phone: form.phone })
  resendAt.value = api.now() + RESEND_MILLISECONDS
  tick()
}
</script>

<template>
  <view class="stack">
    <UiField
      v-model="form.phone"
      field="phone"
      type="number"
      :most="11"
      :label="t('Mobile number', '手机号')"
    />
    <view class="line code">
      <UiField v-model="form.code" field="code" type="number" :most="6" :label="t('SMS code', '验证码')" />
      <UiButton
        :label="hasPassed(resendAt) ? t('Send a code', '获取验证码') : timeLeft(resendAt)"
        :disabled="!isPhone(form.phone) || !hasPassed(resendAt)"
        :act="sendCode"
      />
    </view>
    <UiButton
      kind="primary"
      :label="label"
      :disabled="disabled || !isPhone(form.phone) || form.code.length !== 6"
      :act="() => submit(form.phone, form.code)"
    />
  </view>
</template>

<style scoped>
.line.code {
  display: grid;
  grid-template-columns: 1fr auto;
  align-items: end;
}
</style>
