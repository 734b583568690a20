<script setup lang="ts">
import { api } from '@/core/api'
import { t } from '@/core/language'
import { useLoad } from '@/core/load'

const props = defineProps<{ orderId: string; venueId: string }>()
const emit = defineEmits<{ close: [] }>()

const free = useLoad(async () =>
  (await api.all('/api/table/list', { venue_id: props.venueId })).filter(({ status }) => status === 'free'),
)

async function move(resource_id: string) {
  await api.post('/api/order/change-table', { order_id: props.orderId, resource_id })
  emit('close')
}
</script>

<template>
  <UiSheet :title="t('Change table', '换台')" @close="emit('close')">
    <UiRow
      v-for="table in free.data"
      :key="table.resource_id"
      :title="table.name"
      :note="table.resource_type"
    >
      <UiButton small :label="t('Move here', '换到这里')" :act="() => move(table.resource_id)" />
    </UiRow>
    <UiState :load="free" :empty="t('No other table is free.', '暂无空闲球桌。')" />
  </UiSheet>
</template>
