<script setup lang="ts">
import { ref } from 'vue'

import { t } from '@/core/language'

const props = defineProps<{ send: (text: string) => Promise<unknown> }>()

const text = ref('')

async function submit() {
  await props.send(text.value.trim())
  text.value = ''
}
</script>

<template>
  <view class="composer">
    <UiField v-model="text" :label="t('Message', '留言')" :most="500" />
    <UiButton kind="primary" :label="t('Send', '发送')" :disabled="!text.trim()" :act="submit" />
  </view>
</template>

<style scoped>
.composer {
  display: grid;
  grid-template-columns: 1fr auto;
  align-items: end;
  gap: 8px;
}
</style>
