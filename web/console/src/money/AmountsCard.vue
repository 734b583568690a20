<script setup lang="ts">
import { yuan } from '@shared/money'

/** Amounts can be negative, which a pie cannot show. One that is zero is left out. */
export type Amount = [name: string, fen: number]

defineProps<{ title: string; amounts: Amount[]; total: Amount; aside?: Amount[] }>()
const nonZero = (amounts: Amount[] = []) => amounts.filter(([, fen]) => fen !== 0)
</script>

<template>
  <section class="card" :aria-label="title">
    <h3>{{ title }}</h3>
    <p v-for="[name, fen] in nonZero(amounts)" :key="name">
      {{ name }}
      <span>{{ yuan(fen) }}</span>
    </p>
    <p class="total">
      {{ total[0] }}
      <span>{{ yuan(total[1]) }}</span>
    </p>
    <p v-for="[name, fen] in nonZero(aside)" :key="name" class="note">
      {{ name }}
      <span>{{ yuan(fen) }}</span>
    </p>
  </section>
</template>

<style scoped>
p {
  display: flex;
  justify-content: space-between;
  gap: 16px;
  margin-top: 8px;
}
span {
  font-variant-numeric: tabular-nums;
  white-space: nowrap;
}
.total {
  padding-top: 8px;
  border-top: var(--line);
  font-weight: 600;
}
</style>
