<script setup lang="ts">
import { computed } from 'vue'

import { t } from '@/core/language'
import { useLoad } from '@/core/load'

import type { OptionSource } from './options'

const { source } = defineProps<{ label: string; source: OptionSource; chosen?: string | string[] }>()
defineEmits<{ choose: [value: string | string[] | undefined] }>()

const MOST_TO_SCAN = 12
const load = Array.isArray(source) ? undefined : useLoad(source)
const options = computed(() => (Array.isArray(source) ? source : load?.data))
</script>

<template>
  <el-button v-if="!options && load?.problem" type="danger" plain :loading="load.busy" @click="load.reload">
    {{ t('Could not load. Try again', '加载失败，点击重试') }}
  </el-button>
  <el-select v-else-if="!options" disabled :placeholder="t('Loading…', '加载中…')" />
  <el-select
    v-else
    :model-value="chosen"
    :multiple="Array.isArray(chosen)"
    :filterable="options.length > MOST_TO_SCAN"
    :aria-label="label"
    clearable
    @update:model-value="$emit('choose', $event)"
  >
    <el-option v-for="option in options" :key="option.value" v-bind="option" />
  </el-select>
</template>
