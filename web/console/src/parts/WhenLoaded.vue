<script setup lang="ts" generic="T">
import { t } from '@/core/language'
import type { Load } from '@/core/load'

defineProps<{ load: Load<T> }>()
defineSlots<{ default(props: { data: T }): unknown }>()
</script>

<template>
  <template v-if="load.data !== undefined">
    <el-alert v-if="load.problem" class="load-problem" type="warning" :closable="false" show-icon>
      {{ t('This may be out of date.', '以下内容可能已过时。') }} {{ load.problem }}
      <el-button link type="primary" :loading="load.busy" @click="load.reload">
        {{ t('Try again', '重试') }}
      </el-button>
    </el-alert>
    <slot :data="load.data" />
  </template>
  <el-result v-else-if="load.problem" class="card load-problem" icon="error" :sub-title="load.problem">
    <template #extra>
      <el-button type="primary" :loading="load.busy" @click="load.reload">
        {{ t('Try again', '重试') }}
      </el-button>
    </template>
  </el-result>
  <div v-else class="card" aria-busy="true"><el-skeleton animated :rows="4" /></div>
</template>
