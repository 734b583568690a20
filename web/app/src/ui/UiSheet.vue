<script setup lang="ts">
import { t } from '@/core/language'

defineProps<{ title: string }>()
const emit = defineEmits<{ close: [] }>()
</script>

<template>
  <view class="veil" @click="emit('close')">
    <view class="sheet stack" role="dialog" aria-modal="true" :aria-label="title" @click.stop>
      <view class="line">
        <view class="title grow">{{ title }}</view>
        <view
          class="close faint"
          role="button"
          tabindex="0"
          :aria-label="t('Close', '关闭')"
          @click="emit('close')"
        >
          <UiIcon name="close" />
        </view>
      </view>
      <slot />
    </view>
  </view>
</template>

<style scoped>
.veil {
  position: fixed;
  z-index: 20;
  top: 0;
  right: 0;
  bottom: 0;
  left: 0;
  display: flex;
  align-items: flex-end;
  justify-content: center;
  background: rgb(16 14 40 / 55%);
}
.sheet {
  --muted: var(--muted-on-light);
  box-sizing: border-box;
  width: 100%;
  max-width: var(--column);
  max-height: calc(92vh - env(safe-area-inset-top));
  padding: 16px 16px calc(20px + env(safe-area-inset-bottom));
  overflow-y: auto;
  border-radius: 20px 20px 0 0;
  background: #fff;
  color: var(--ink);
  text-align: left;
}
.close {
  padding: 8px;
}
</style>
