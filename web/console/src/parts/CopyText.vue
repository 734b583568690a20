<script setup lang="ts">
import { ElMessage } from 'element-plus'

import { t } from '@/core/language'

const { text } = defineProps<{ label: string; text: string }>()

async function copy() {
  try {
    await navigator.clipboard.writeText(text)
    ElMessage.success(t('Copied', '已复制'))
  } catch {
    ElMessage.warning(t('Select the text and copy it yourself.', '请手动选中并复制。'))
  }
}
</script>

<template>
  <el-input :model-value="text" readonly :aria-label="label">
    <template #append>
      <el-button @click="copy">{{ t('Copy', '复制') }}</el-button>
    </template>
  </el-input>
</template>
