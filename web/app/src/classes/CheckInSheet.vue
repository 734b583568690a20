<script setup lang="ts">
import { api } from '@/core/api'
import { t } from '@/core/language'
import { useLoad } from '@/core/load'

const emit = defineEmits<{ close: [] }>()

// A code lasts two minutes.
const pass = useLoad(() => api.get('/api/class/check-in-code', {}), { every: 60 })
</script>

<template>
  <UiSheet :title="t('Check-in code', '签到码')" @close="emit('close')">
    <UiState :load="pass" />
    <UiQrCode v-if="pass.data" :text="pass.data.code" :label="t('Check-in code', '签到码')" />
    <view class="muted centred">
      {{ t('Show it to the terminal or to your coach.', '请向签到终端或教练出示。') }}
    </view>
  </UiSheet>
</template>
