<script setup lang="ts">
defineProps<{ text: string; time: string; isOurs: boolean }>()
</script>

<template>
  <p :class="{ ours: isOurs }">
    {{ text }}
    <small>{{ time }}</small>
  </p>
</template>

<style scoped>
p {
  display: grid;
  align-self: start;
  max-width: 85%;
  padding: 8px 12px;
  border-radius: var(--radius);
  background: #f1f2f7;
  white-space: pre-line;
}
.ours {
  align-self: end;
  background: var(--el-color-primary-light-9);
}
</style>
