<script setup lang="ts">
import { watchEffect } from 'vue'

import { brand } from '@/core/platform'

import LanguageSwitch from './LanguageSwitch.vue'

defineProps<{ heading: string }>()

watchEffect(() => (document.title = brand.value.name))
</script>

<template>
  <main>
    <div class="card stack">
      <header class="row">
        <img :src="brand.logo" alt="" width="32" />
        <h1>{{ heading }}</h1>
        <LanguageSwitch />
      </header>
      <slot />
    </div>
  </main>
</template>

<style scoped>
main {
  display: grid;
  place-items: center;
  min-height: 100dvh;
  padding: 16px;
  background: radial-gradient(circle at 70% 10%, #34387a, var(--night) 60%);
}
.card {
  width: min(400px, 100%);
  padding: 24px;
}
h1 {
  flex: 1;
  font-size: 18px;
}
</style>
