<script setup lang="ts">
import { computed, type VNodeChild } from 'vue'

import { Drawn } from './cells'

/** A fact with nothing to say is left out. */
export type Fact = [name: string, content: VNodeChild]

const { facts } = defineProps<{ facts: Fact[] }>()
const known = computed(() => facts.filter(([, content]) => content))
</script>

<template>
  <dl>
    <template v-for="[name, content] in known" :key="name">
      <dt>{{ name }}</dt>
      <dd><Drawn :content /></dd>
    </template>
  </dl>
</template>

<style scoped>
dl {
  display: grid;
  grid-template-columns: fit-content(45%) minmax(0, 1fr);
  gap: 8px 24px;
  margin: 0;
}
dt {
  color: var(--muted);
}
dd {
  margin: 0;
}
</style>
