<script setup lang="ts">
defineProps<{ label: string; value: string; strong?: boolean }>()
</script>

<template>
  <view class="fact" :class="{ strong }" role="group" :aria-label="label">
    <view class="label">{{ label }}</view>
    <view class="value">{{ value }}</view>
  </view>
</template>

<style scoped>
.fact {
  display: flex;
  gap: 16px;
  justify-content: space-between;
  font-size: 14px;
}
.label {
  flex: none;
  max-width: 68%;
  color: var(--muted);
}
.value {
  min-width: 0;
  text-align: right;
}
</style>
