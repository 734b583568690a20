<script setup lang="ts">
import { create } from 'qrcode'
import { computed } from 'vue'

const { text } = defineProps<{ text: string }>()
const QUIET_ZONE = 2

const drawing = computed(() => {
  const { size, data } = create(text).modules
  const squares = [...data].map((isDark, at) =>
    isDark ? `M${at % size} ${Math.floor(at / size)}h1v1h-1z` : '',
  )
  const side = size + 2 * QUIET_ZONE
  return { path: squares.join(''), box: `${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}` }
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
