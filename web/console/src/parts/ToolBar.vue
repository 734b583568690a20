<script setup lang="ts">
import type { Acts } from '@/core/acts'

import ActBar from './ActBar.vue'

defineProps<{ heading?: string; acts?: Acts }>()
</script>

<template>
  <div class="row tool-bar">
    <div v-if="heading || $slots.default" class="row">
      <h2 v-if="heading">{{ heading }}</h2>
      <slot />
    </div>
    <ActBar v-if="acts" :acts />
  </div>
</template>

<style scoped>
.tool-bar {
  justify-content: space-between;
}
</style>
