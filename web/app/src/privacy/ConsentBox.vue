<script setup lang="ts">
import { computed } from 'vue'

import { t } from '@/core/language'

defineProps<{ modelValue: boolean }>()
const emit = defineEmits<{ 'update:modelValue': [value: boolean] }>()

const label = computed(() =>
  t('I have read and agree to the privacy policy and the terms', '我已阅读并同意《隐私政策》和《用户协议》'),
)
</script>

<template>
  <view class="card">
    <view
      class="line choice"
      role="checkbox"
      tabindex="0"
      :aria-label="label"
      :aria-checked="modelValue"
      @click="emit('update:modelValue', !modelValue)"
    >
      <view class="box" :class="{ ticked: modelValue }">{{ modelValue ? '✓' : '' }}</view>
      <view class="grow">{{ label }}</view>
    </view>
    <view class="pair">
      <UiButton small :label="t('Privacy policy', '隐私政策')" to="privacy" />
      <UiButton small :label="t('Terms', '用户协议')" to="privacy?first=terms" />
    </view>
  </view>
</template>

<style scoped>
.choice {
  min-height: 36px;
  font-size: 14px;
  cursor: pointer;
}
.box {
  flex: none;
  width: 20px;
  height: 20px;
  border: 2px solid var(--muted);
  border-radius: 6px;
  line-height: 20px;
  text-align: center;
}
.ticked {
  border-color: var(--brand-text);
  background: var(--brand-text);
  color: #fff;
}
</style>
