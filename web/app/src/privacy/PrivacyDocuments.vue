<script setup lang="ts">
import { computed, ref } from 'vue'

import { t } from '@/core/language'
import { useLoad } from '@/core/load'
import { choicesOf } from '@/core/options'
import { readDocuments } from '@/privacy/agreement'

const props = defineProps<{ first?: string }>()

const HEADING = '# '

const documents = useLoad(readDocuments)
const shown = ref<'privacy_policy' | 'terms'>(props.first === 'terms' ? 'terms' : 'privacy_policy')

const lines = computed(() =>
  (documents.data?.[shown.value] ?? '')
    .split('\n')
    .filter((line) => line.trim())
    .map((line) => {
      const isHeading = line.startsWith(HEADING)
      return { isHeading, text: isHeading ? line.slice(HEADING.length) : line }
    }),
)
</script>

<template>
  <view class="stack">
    <UiChoices
      v-model="shown"
      :label="t('Document', '文件')"
      :choices="choicesOf({ privacy_policy: ['Privacy policy', '隐私政策'], terms: ['Terms', '用户协议'] })"
    />
    <UiState :load="documents" />
    <view
      v-for="({ isHeading, text }, index) in lines"
      :key="index"
      :class="isHeading ? 'strong' : 'lines'"
      :role="isHeading ? 'heading' : 'paragraph'"
    >
      {{ text }}
    </view>
  </view>
</template>
