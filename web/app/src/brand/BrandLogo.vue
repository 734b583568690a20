<script setup lang="ts">
import { brandName } from '@/brand/brand'
import { platformDetail } from '@/brand/detail'

defineProps<{ size: number }>()
</script>

<template>
  <UiPhoto
    v-if="platformDetail?.logo_url"
    whole
    :url="platformDetail.logo_url"
    :label="brandName"
    :size="size"
  />
</template>
