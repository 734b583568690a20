<script setup lang="ts">
import { yuan } from '@shared/money'

import { api } from '@/core/api'
import { t } from '@/core/language'
import { useLoad } from '@/core/load'
import { currentVenue } from '@/core/place'

const { resourceId, start, minutes } = defineProps<{ resourceId: string; start?: string; minutes: number }>()
const { venue_id, time_zone } = currentVenue()

async function read() {
  const [{ prices }, resources] = await Promise.all([
    api.get('/api/admin/venue/detail', { venue_id }),
    api.all('/api/admin/resource/list', { venue_id }),
  ])
  const { resource_type, price_coefficient = 1 } =
    resources.find(({ resource_id }) => resource_id === resourceId) ?? {}
  const stay = { start: start ?? new Date(api.now()).toISOString(), minutes }
  const { quote } = await api.post('/api/admin/venue/preview-prices', {
    prices,
    time_zone,
    resource_type,
    ...stay,
  })
  return yuan(Math.round((quote?.total_fen ?? 0) * Number(price_coefficient)))
}
const price = useLoad(read, { input: () => [start, minutes] })
</script>

<template>
  <p>
    {{ t('List price', '标准价') }}
    <strong>{{ price.data ?? price.problem ?? '…' }}</strong>
    <br />
    <small>
      {{ t('Before demand pricing, discounts and any minimum spend.', '未计浮动价、折扣和最低消费。') }}
    </small>
  </p>
</template>
