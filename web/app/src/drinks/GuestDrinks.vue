<script setup lang="ts">
import { api } from '@/core/api'
import { t } from '@/core/language'
import { useLoad } from '@/core/load'

const props = defineProps<{ visitId: string }>()

// A guest cannot read the order's actions. The menu is refused where no drinks are sold.
const menu = useLoad(() => api.get('/api/drinks/menu', { order_id: props.visitId }))
</script>

<template>
  <UiButton v-if="menu.data" small :label="t('Order drinks', '点酒水')" :to="`drinks?order=${visitId}`" />
</template>
