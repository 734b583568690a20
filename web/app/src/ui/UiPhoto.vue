<script setup lang="ts">
import { ref, watch } from 'vue'

const props = defineProps<{
  url: string
  label: string
  /** Of a square. Without it, the photo fills its parent. */
  size?: number
  /** Nothing is cropped. */
  whole?: boolean
}>()

const shown = ref(props.url)
const hasFailed = ref(false)
const fileOf = (url: string) => url.split('?')[0]

// Each refresh signs the link anew. Following that would fetch the same photo again, and flicker.
watch([() => props.url, hasFailed], ([url]) => {
  if (url === shown.value || (fileOf(url) === fileOf(shown.value) && !hasFailed.value)) return
  shown.value = url
  hasFailed.value = false
})
</script>

<template>
  <image
    class="photo"
    :class="{ cropped: !whole }"
    :style="size ? `width:${size}px;height:${size}px` : ''"
    :src="shown"
    :mode="whole ? 'aspectFit' : 'aspectFill'"
    role="img"
    :aria-label="label"
    @error="hasFailed = true"
  />
</template>

<style scoped>
.photo {
  display: block;
  flex: none;
  width: 100%;
  height: 100%;
  border-radius: 12px;
}
.cropped {
  background: var(--rule);
}
</style>
