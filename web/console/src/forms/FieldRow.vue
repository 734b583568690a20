<script setup lang="ts">
import { inject } from 'vue'

import { t } from '@/core/language'

import { SHOWS_PROBLEMS } from './form'

defineProps<{ label: string; hint?: string; problem?: string; isOptional?: boolean; wide?: boolean }>()
const showsProblems = inject(SHOWS_PROBLEMS)
</script>

<template>
  <div class="field" :class="{ wide, invalid: showsProblems && problem }">
    <div class="label">
      {{ label }}
      <small v-if="isOptional">{{ t('optional', '选填') }}</small>
    </div>
    <slot />
    <small v-if="showsProblems && problem" class="problem" role="alert">{{ problem }}</small>
    <small v-else-if="hint">{{ hint }}</small>
  </div>
</template>

<style scoped>
.field {
  display: flex;
  flex-direction: column;
  gap: 4px;
  min-width: 0;
}
.label {
  font-size: 13px;
  font-weight: 500;
}
.invalid {
  --el-border-color: var(--el-color-danger);
}
.problem {
  color: var(--el-color-danger);
}
</style>
