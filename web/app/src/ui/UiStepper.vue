<script setup lang="ts">
import { computed } from 'vue'

import { t } from '@/core/language'

const props = withDefaults(
  defineProps<{ modelValue?: number | null; label: string; least?: number; most?: number }>(),
  { modelValue: 0, least: 0, most: 999 },
)
const emit = defineEmits<{ 'update:modelValue': [value: number] }>()

/** Null is a number that nobody has entered. */
const count = computed(() => props.modelValue ?? props.least)

function step(by: number) {
  emit('update:modelValue', Math.max(props.least, Math.min(props.most, count.value + by)))
}
</script>

<template>
  <view class="stepper">
    <view
      class="step"
      :class="{ off: modelValue !== null && count <= least }"
      role="button"
      tabindex="0"
      :aria-label="t(`Fewer: ${label}`, `减少：${label}`)"
      @click.stop="step(-1)"
    >
      −
    </view>
    <view class="count">{{ modelValue ?? '–' }}</view>
    <view
      class="step"
      :class="{ off: count >= most }"
      role="button"
      tabindex="0"
      :aria-label="t(`More: ${label}`, `增加：${label}`)"
      @click.stop="step(1)"
    >
      +
    </view>
  </view>
</template>

<style scoped>
.stepper {
  display: flex;
  flex: none;
  align-items: center;
}
.step {
  width: 34px;
  border-radius: 50%;
  background: var(--tint);
  color: var(--brand-text);
  font-size: 20px;
  line-height: 34px;
  text-align: center;
}
.count {
  min-width: 32px;
  font-weight: 600;
  text-align: center;
}
</style>
