<script setup lang="ts">
defineProps<{ label: string }>()
const date = defineModel<string>({ required: true })

/** The browser reports a year such as 0002 while 2027 is still being typed. */
function take(event: Event) {
  const { value } = event.target as HTMLInputElement
  if (/^2\d{3}-/.test(value)) date.value = value
}
</script>

<template>
  <input type="date" :value="date" :aria-label="label" @change="take" />
</template>

<style scoped>
input {
  height: var(--el-component-size);
  padding: 0 8px;
  border: var(--el-border);
  border-radius: var(--el-border-radius-base);
  background: #fff;
  color: inherit;
  font: inherit;
}
</style>
