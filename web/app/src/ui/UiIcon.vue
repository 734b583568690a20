<script setup lang="ts">
import { computed } from 'vue'

import { type IconName, ICONS } from '@/ui/icons'

const props = withDefaults(defineProps<{ name: IconName; size?: number }>(), { size: 20 })

// A mini-program has no inline SVG. As a mask, the drawing takes the colour of the text.
const style = computed(() => {
  const mask = `url(data:image/svg+xml,${encodeURIComponent(ICONS[props.name].replace(/<!--.*-->|\n/g, ''))})`
  return `width:${props.size}px;height:${props.size}px;-webkit-mask-image:${mask}`
})
</script>

<template><view class="icon" :style="style" aria-hidden="true" /></template>

<style scoped>
.icon {
  flex: none;
  background: currentColor;
  -webkit-mask-size: 100%;
}
</style>
