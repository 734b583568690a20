<script setup lang="ts">
import { t } from '@/core/language'

defineProps<{ rules: string }>()
</script>

<template>
  <view class="card" role="region" :aria-label="t('House rules', '入店须知')">
    <view class="strong">{{ t('House rules', '入店须知') }}</view>
    <view class="lines">{{ rules }}</view>
  </view>
</template>
