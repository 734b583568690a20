<script setup lang="ts">
import { BarChart, LineChart } from 'echarts/charts'
import { GridComponent, TooltipComponent } from 'echarts/components'
import { init, use } from 'echarts/core'
import { SVGRenderer } from 'echarts/renderers'
import { onBeforeUnmount, useTemplateRef, watch } from 'vue'

import type { ChartOption } from './charts'

use([BarChart, LineChart, GridComponent, TooltipComponent, SVGRenderer])

const { option } = defineProps<{ title: string; option: ChartOption }>()
const canvas = useTemplateRef('canvas')
let chart: ReturnType<typeof init> | undefined
const observer = new ResizeObserver(() => chart?.resize())

watch(
  [canvas, () => option],
  ([element]) => {
    if (!element) return
    chart ??= init(element)
    chart.setOption(option, true)
    observer.observe(element)
  },
  { flush: 'post' },
)

onBeforeUnmount(() => {
  observer.disconnect()
  chart?.dispose()
})
</script>

<template>
  <section class="card">
    <h3>{{ title }}</h3>
    <div ref="canvas" class="canvas" role="img" :aria-label="title" />
  </section>
</template>

<style scoped>
section {
  min-width: 0;
}
.canvas {
  height: 200px;
  overflow: hidden;
}
</style>
