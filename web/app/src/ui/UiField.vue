<script setup lang="ts">
import { computed, onUnmounted } from 'vue'

import { feedback, showFault } from '@/core/feedback'

const props = defineProps<{
  modelValue?: string
  label: string
  /** Its name in the API, so that a refusal of it shows here. */
  field?: string
  hint?: string
  /** What is wrong with the text. */
  problem?: string
  type?: 'text' | 'number' | 'digit'
  secret?: boolean
  long?: boolean
  most?: number
}>()
const emit = defineEmits<{ 'update:modelValue': [value: string] }>()

const refusal = computed(() => (feedback.fault?.field === props.field ? feedback.fault?.text : undefined))

function forgetRefusal() {
  if (refusal.value) showFault()
}

onUnmounted(forgetRefusal)

function change(event: unknown) {
  forgetRefusal()
  emit('update:modelValue', (event as { detail: { value: string } }).detail.value)
}
</script>

<template>
  <view class="field">
    <view class="muted">{{ label }}</view>
    <textarea
      v-if="long"
      class="box long"
      :value="modelValue"
      :aria-label="label"
      :placeholder="hint"
      :maxlength="most ?? 500"
      :cursor-spacing="24"
      @input="change"
    />
    <input
      v-else
      class="box"
      :value="modelValue"
      :type="type ?? 'text'"
      :password="secret"
      :aria-label="label"
      :placeholder="hint"
      :maxlength="most ?? 60"
      :cursor-spacing="24"
      @input="change"
    />
    <view v-if="problem || refusal" class="problem" role="alert">{{ problem || refusal }}</view>
  </view>
</template>

<style scoped>
.field {
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: 4px;
  min-width: 0;
}
.box {
  box-sizing: border-box;
  width: 100%;
  height: 44px;
  padding: 0 12px;
  border-radius: 10px;
  background: var(--ground);
  font-size: 16px;
}
.problem {
  color: var(--danger);
  font-size: 13px;
}
.long {
  height: 92px;
  padding: 10px 12px;
}
</style>
