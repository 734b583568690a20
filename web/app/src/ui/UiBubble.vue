<script setup lang="ts">
defineProps<{ text: string; caption: string; isMine: boolean }>()
</script>

<template>
  <view class="post" :class="{ mine: isMine }">
    <view class="notice" :class="isMine ? 'tone-primary' : 'tone-info'">{{ text }}</view>
    <view class="muted">{{ caption }}</view>
  </view>
</template>

<style scoped>
.post {
  display: flex;
  flex-direction: column;
  align-items: flex-start;
  gap: 2px;
  padding-right: 40px;
  white-space: pre-wrap;
}
.mine {
  align-items: flex-end;
  padding: 0 0 0 40px;
}
</style>
