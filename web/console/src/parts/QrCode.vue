<script setup lang="ts">
import { qrCode } from '@shared/qr'
import { computed } from 'vue'

const { text } = defineProps<{ text: string }>()

const drawing = computed(() => {
  const { size, darkCells } = qrCode(text)
  return { path: darkCells.map(({ x, y }) => `M${x} ${y}h1v1h-1z`).join(''), box: `0 0 ${size} ${size}` }
})
</script>

<template>
  <svg
    :viewBox="drawing.box"
    width="160"
    height="160"
    role="img"
    :aria-label="text"
    shape-rendering="crispEdges"
  >
    <path :d="drawing.path" />
  </svg>
</template>
