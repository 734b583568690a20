<script setup lang="ts">
import { api } from '@/core/api'
import { named, t } from '@/core/language'
import { useLoad } from '@/core/load'
import { priceOf } from '@/home-services/services'
import type { IconName } from '@/ui/icons'

/** For the categories that come with Nightdesk. */
const ICONS: Record<string, IconName> = {
  errand: 'errand',
  housekeeping: 'cleaning',
  'at-home': 'home',
  'hourly-help': 'history',
  'appliance-cleaning': 'appliance',
  'car-wash': 'car',
  'clothes-and-shoes': 'clothes',
}

const services = useLoad(() => api.all('/api/service/categories', {}))
</script>

<template>
  <UiScreen :title="t('Home services', '上门服务')">
    <view class="card">
      <UiRow
        v-for="service in services.data"
        :key="service.category_id"
        :icon="ICONS[service.category_id] ?? 'service'"
        :title="named(service.name)"
        :note="priceOf(service.pricing)"
        :to="`service?categoryId=${service.category_id}`"
      />
      <UiState :load="services" :empty="t('No service is on sale yet.', '暂无在售服务。')" />
    </view>
  </UiScreen>
</template>
