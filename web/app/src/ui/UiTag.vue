<script setup lang="ts">
import { say } from '@/core/language'
import type { Tone } from '@shared/words'

defineProps<{ words: readonly [en: string, zh: string, tone: Tone] }>()
</script>

<template>
  <view class="tag" :class="`tone-${words[2]}`">{{ say(words) }}</view>
</template>

<style scoped>
.tag {
  flex: none;
  padding: 2px 9px;
  border-radius: 99px;
  font-size: 12px;
  font-weight: 600;
  white-space: nowrap;
}
</style>
