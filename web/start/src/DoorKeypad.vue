<script setup lang="ts">
import { ref } from 'vue'

import { act } from './dev'
import { t } from './language'

const props = defineProps<{ deviceId: string }>()

const code = ref('')
const hasOpened = ref<boolean>()

async function enter(): Promise<void> {
  const typed = await act('device/keypad', { device_id: props.deviceId, code: code.value.trim() })
  hasOpened.value = typed?.opened
  code.value = ''
}
</script>

<template>
  <form @submit.prevent="enter">
    <input
      v-model="code"
      inputmode="numeric"
      :aria-label="t('Keypad', '门锁键盘')"
      :placeholder="t('Keypad code, then Enter', '输入密码后按回车')"
      @input="hasOpened = undefined"
    />
    <span v-if="hasOpened !== undefined" role="alert">
      {{ hasOpened ? t('It opened.', '门已打开。') : t('The lock refused it.', '密码无效。') }}
    </span>
  </form>
</template>

<style scoped>
input {
  box-sizing: border-box;
  width: 100%;
  font-size: 12px;
}
</style>
