<script setup lang="ts">
import { computed, ref } from 'vue'

import { api } from '@/core/api'
import { t } from '@/core/language'
import { useLoad } from '@/core/load'
import CleaningMonth from '@/venues/CleaningMonth.vue'
import CleaningTask from '@/venues/CleaningTask.vue'

const props = defineProps<{ venue?: string }>()

const chosenId = ref(props.venue ?? '')

const venues = useLoad(async () => {
  const [{ roles }, all] = await Promise.all([
    api.get('/api/user/profile', {}),
    api.all('/api/venue/list', {}),
  ])
  const mine = roles.flatMap((held) =>
    held.role === 'cleaner' || held.role === 'venue_manager' ? [held.venue_id] : [],
  )
  return all.filter(({ venue_id }) => mine.includes(venue_id))
})
const place = computed(
  () => venues.data?.find(({ venue_id }) => venue_id === chosenId.value) ?? venues.data?.[0],
)
const venueId = computed(() => place.value?.venue_id)
const tasks = useLoad(
  async () => (venueId.value ? api.all('/api/admin/cleaning/list', { venue_id: venueId.value }) : []),
  { every: 15 },
)
</script>

<template>
  <UiScreen :title="t('Cleaning tasks', '保洁任务')">
    <UiState :load="venues" :empty="t('You do not clean at any venue.', '您不是任何门店的保洁员。')" />
    <template v-if="place && venues.data">
      <UiChoices
        :model-value="venueId"
        layout="scroll"
        :choices="venues.data.map(({ venue_id, name }) => ({ value: venue_id, label: name }))"
        @update:model-value="chosenId = $event"
      />
      <CleaningTask
        v-for="task in tasks.data"
        :key="task.resource_id"
        :task="task"
        :venue-id="place.venue_id"
        :zone="place.time_zone"
      />
      <UiState :load="tasks" :empty="t('Everything is clean.', '暂无保洁任务。')" />
      <CleaningMonth :venue-id="place.venue_id" :zone="place.time_zone" />
    </template>
  </UiScreen>
</template>
