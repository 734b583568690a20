<script setup lang="ts">
import { dotted } from '@/core/format'
import { say } from '@/core/language'
import type { Schemas } from '@shared/routes'
import { VERDICTS } from '@shared/words'

defineProps<{ review: Schemas['Review'] }>()
</script>

<template>
  <view class="notice" :class="`tone-${VERDICTS[review.verdict][2]}`">
    {{ dotted(say(VERDICTS[review.verdict]), review.note) }}
  </view>
</template>
