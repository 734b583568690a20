<script setup lang="ts" generic="V extends string">
import type { Option } from '@/forms/options'

defineProps<{ options: Option<V>[] }>()
const chosen = defineModel<V>({ required: true })
</script>

<template>
  <div class="tabs" role="tablist">
    <button
      v-for="{ value, label } in options"
      :key="value"
      type="button"
      role="tab"
      :aria-selected="value === chosen"
      @click="chosen = value"
    >
      {{ label }}
    </button>
  </div>
</template>

<style scoped>
.tabs {
  display: flex;
  flex-wrap: wrap;
  width: fit-content;
  padding: 3px;
  border-radius: 9px;
  background: #e7e9f1;
}
button {
  padding: 5px 12px;
  border: 0;
  border-radius: 7px;
  background: none;
  color: #4d5268;
}
[aria-selected='true'] {
  background: #fff;
  color: var(--el-color-primary);
  font-weight: 600;
  box-shadow: 0 1px 2px #0002;
}
</style>
