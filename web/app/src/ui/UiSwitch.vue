<script setup lang="ts">
defineProps<{ modelValue: boolean; label: string }>()
const emit = defineEmits<{ 'update:modelValue': [value: boolean] }>()
</script>

<template>
  <view
    class="track"
    :class="{ on: modelValue }"
    role="switch"
    tabindex="0"
    :aria-label="label"
    :aria-checked="modelValue"
    @click.stop="emit('update:modelValue', !modelValue)"
  >
    <view class="knob" />
  </view>
</template>

<style scoped>
.track {
  display: flex;
  flex: none;
  width: 44px;
  padding: 3px;
  border-radius: 16px;
  background: #c9c8d8;
  cursor: pointer;
}
.on {
  justify-content: flex-end;
  background: var(--brand-text);
}
.knob {
  width: 24px;
  height: 24px;
  border-radius: 50%;
  background: #fff;
}
</style>
