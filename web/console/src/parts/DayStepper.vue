<script setup lang="ts">
import { ArrowLeft, ArrowRight } from '@element-plus/icons-vue'
import { addDays } from '@shared/time'

import { t } from '@/core/language'

import DateInput from './DateInput.vue'

const { step = 1 } = defineProps<{ step?: number }>()
const date = defineModel<string>({ required: true })
</script>

<template>
  <div class="row">
    <el-button :icon="ArrowLeft" :aria-label="t('Earlier', '往前')" @click="date = addDays(date, -step)" />
    <DateInput v-model="date" :label="t('Date', '日期')" />
    <el-button :icon="ArrowRight" :aria-label="t('Later', '往后')" @click="date = addDays(date, step)" />
  </div>
</template>
