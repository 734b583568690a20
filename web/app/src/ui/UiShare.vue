<script setup lang="ts">
import { perform } from '@/core/act'
import { copy } from '@/privacy/gate'
import { platform } from '@platform'

const props = defineProps<{ label: string; title: string; query: string }>()

const share = () => perform(() => platform.share(props.title, props.query, copy))
</script>

<template>
  <button
    class="button"
    open-type="share"
    role="button"
    tabindex="0"
    :data-title="title"
    :data-query="query"
    @click="share"
  >
    {{ label }}
  </button>
</template>
