<script setup lang="ts">
import { switchLanguage, t } from '@/core/language'
import { mayLeave } from '@/core/unsaved'
</script>

<template>
  <button type="button" @click="mayLeave() && switchLanguage()">{{ t('中文', 'English') }}</button>
</template>

<style scoped>
button {
  flex: none;
  padding: 0;
  border: 0;
  background: none;
  color: inherit;
}
</style>
