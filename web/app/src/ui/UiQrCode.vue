<script setup lang="ts">
import { computed } from 'vue'

import { qrCode } from '@shared/qr'

const props = defineProps<{ text: string; label: string }>()

const CELL = 5

// Each dark cell is a shadow of one box, which needs no canvas.
const drawing = computed(() => {
  const { size, darkCells } = qrCode(props.text)
  const cells = darkCells.map(({ x, y }) => `${x * CELL}px ${y * CELL}px`)
  return {
    frame: `width:${size * CELL}px;height:${size * CELL}px`,
    cell: `width:${CELL}px;height:${CELL}px;box-shadow:${cells.join()}`,
  }
})
</script>

<template>
  <view class="code" :style="drawing.frame" role="img" :aria-label="label">
    <view :style="drawing.cell" />
  </view>
</template>

<style scoped>
.code {
  flex: none;
  margin: 0 auto;
  background: #fff;
  color: #000;
}
</style>
