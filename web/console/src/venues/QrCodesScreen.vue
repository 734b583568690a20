<script setup lang="ts">
import { scopeName } from '@/core/access'
import { primary } from '@/core/acts'
import { api, APP_URL } from '@/core/api'
import { t } from '@/core/language'
import { useLoad } from '@/core/load'
import { currentVenue } from '@/core/place'
import QrCode from '@/parts/QrCode.vue'
import ToolBar from '@/parts/ToolBar.vue'
import WhenLoaded from '@/parts/WhenLoaded.vue'

import { streetDoorOptions } from './options'

const props = defineProps<{ venueId?: string }>()
const venue_id = props.venueId ?? currentVenue().venue_id
const codes = useLoad(async () => {
  const [resources, doors] = await Promise.all([
    api.all('/api/admin/resource/list', { venue_id }),
    streetDoorOptions(venue_id),
  ])
  return [
    ...resources.map(({ resource_id, name }) => ({
      name,
      query: `resource_id=${resource_id}`,
      caption: '微信扫码使用 · Scan to start',
    })),
    ...doors.map(({ value, label }) => ({
      name: label,
      query: `device_id=${value}`,
      caption: '微信扫码开门 · Scan to enter',
    })),
  ]
})
const print = primary({ label: t('Print', '打印'), run: () => window.print() })
</script>

<template>
  <WhenLoaded v-slot="{ data }" :load="codes">
    <ToolBar v-if="data.length" :acts="[print]">
      <p class="note">
        {{ t('Put each on its door or table. They never expire.', '打印后贴在对应的门上或桌边，长期有效。') }}
      </p>
    </ToolBar>
    <el-empty v-else class="card" :description="t('No rooms or tables yet.', '还没有包厢或球桌。')" />
    <div class="sheet">
      <figure v-for="{ name, query, caption } in data" :key="query" class="card">
        <small>{{ scopeName({ venue_id }) }}</small>
        <h2>{{ name }}</h2>
        <QrCode :text="`${APP_URL}?${query}`" />
        <figcaption lang="zh-CN">{{ caption }}</figcaption>
      </figure>
    </div>
  </WhenLoaded>
</template>

<style scoped>
.sheet {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(220px, 1fr));
  gap: 12px;
}
figure {
  display: grid;
  justify-items: center;
  gap: 4px;
  margin: 0;
  break-inside: avoid;
}
h2 {
  font-size: 22px;
}
figcaption {
  font-size: 13px;
}
</style>
