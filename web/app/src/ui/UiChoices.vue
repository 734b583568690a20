<script setup lang="ts" generic="Value extends string | number | boolean">
import type { Choice } from '@/core/options'

defineProps<{
  modelValue?: Value | null
  choices: Choice<Value>[]
  label?: string
  /** They wrap unless this says otherwise. */
  layout?: 'scroll' | 'grid'
}>()
const emit = defineEmits<{ 'update:modelValue': [value: Value] }>()

function choose(choice: Choice<Value>) {
  if (!choice.disabled) emit('update:modelValue', choice.value)
}
</script>

<template>
  <view role="radiogroup" :aria-label="label">
    <view v-if="label" class="muted label">{{ label }}</view>
    <view class="chips" :class="layout">
      <view
        v-for="(choice, index) in choices"
        :key="index"
        class="chip"
        :class="{ chosen: choice.value === modelValue, off: choice.disabled }"
        role="radio"
        tabindex="0"
        :aria-checked="choice.value === modelValue"
        :aria-disabled="choice.disabled"
        @click="choose(choice)"
      >
        <view>{{ choice.label }}</view>
        <view v-if="choice.note" class="note">{{ choice.note }}</view>
      </view>
    </view>
  </view>
</template>

<style scoped>
.label {
  margin-bottom: 6px;
}
.chips {
  display: flex;
  flex-wrap: wrap;
  gap: 8px;
}
.scroll {
  flex-wrap: nowrap;
  overflow-x: auto;
  scrollbar-width: thin;
}
.grid {
  display: grid;
  grid-template-columns: repeat(4, 1fr);
}
.chip {
  flex: none;
  box-sizing: border-box;
  max-width: 100%;
  padding: 8px 12px;
  border: 1px solid var(--rule);
  border-radius: 10px;
  background: #fff;
  font-size: 14px;
  text-align: center;
  cursor: pointer;
}
.grid .chip {
  padding: 6px 2px;
}
.chosen {
  border-color: var(--brand-text);
  background: var(--brand);
  color: var(--on-brand);
  font-weight: 600;
}
.note {
  font-size: 11px;
  font-weight: 400;
  opacity: 0.75;
}
</style>
