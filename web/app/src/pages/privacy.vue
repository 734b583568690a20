<script setup lang="ts">
import { t } from '@/core/language'
import PrivacyDocuments from '@/privacy/PrivacyDocuments.vue'

defineProps<{ first?: string }>()
</script>

<template>
  <UiScreen :title="t('Privacy policy and terms', '隐私政策与用户协议')">
    <view class="card"><PrivacyDocuments :first="first" /></view>
  </UiScreen>
</template>
