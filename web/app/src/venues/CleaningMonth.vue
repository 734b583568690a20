<script setup lang="ts">
import { computed, ref } from 'vue'

import { api } from '@/core/api'
import { when } from '@/core/format'
import { t } from '@/core/language'
import { useLoad } from '@/core/load'
import { choicesOf } from '@/core/options'
import { userId } from '@/core/session'
import { addDays, dateOf } from '@shared/time'

const props = defineProps<{ venueId: string; zone: string }>()

const MOST_SHOWN = 10

const which = ref<'current' | 'last'>('current')
const endOfLastMonth = () => addDays(`${dateOf(api.now(), props.zone).slice(0, 8)}01`, -1)
const month = useLoad(() =>
  api.get('/api/admin/cleaning/month', {
    venue_id: props.venueId,
    date: which.value === 'last' ? endOfLastMonth() : undefined,
  }),
)
// A manager is sent every cleaner's.
const mine = computed(() =>
  month.data?.latest.filter(({ cleaner_id }) => cleaner_id === userId.value).slice(0, MOST_SHOWN),
)
</script>

<template>
  <view class="card">
    <UiChoices
      v-model="which"
      :choices="choicesOf({ current: ['This month', '本月'], last: ['Last month', '上月'] })"
    />
    <UiState :load="month" />
    <UiFact
      v-if="month.data"
      strong
      :label="t('Rooms that you cleaned', '我的保洁次数')"
      :value="String(month.data.counts[userId ?? ''] ?? 0)"
    />
    <UiRow
      v-for="done in mine"
      :key="`${done.order_id} ${done.resource_id}`"
      icon="cleaning"
      :photo="done.photo_url"
      :title="done.resource_name"
      :note="when(done.at, zone)"
    />
  </view>
</template>
