<script setup lang="ts">
import { api } from '@/core/api'
import { when } from '@/core/format'
import { t } from '@/core/language'
import { useList } from '@/core/list'
import { useVenues } from '@/venues/venues'

const threads = useList((cursor) => api.get('/api/thread/list', { cursor }))
const venues = useVenues()

const nameOf = (id: string) =>
  venues.data?.find(({ venue_id }) => venue_id === id)?.name ?? t('Venue', '门店')
</script>

<template>
  <UiScreen :title="t('Chats with venues', '门店留言')">
    <view class="card">
      <UiRow
        v-for="thread in threads.data?.items"
        :key="thread.venue_id"
        icon="chat"
        :title="nameOf(thread.venue_id)"
        :note="when(thread.last_post_at)"
        :to="`thread?venue=${thread.venue_id}`"
      >
        <UiTag
          :words="thread.awaits_answer ? ['Waiting', '待回复', 'warning'] : ['Answered', '已回复', 'success']"
        />
      </UiRow>
      <UiState
        :load="threads"
        :empty="t('You can write to a venue from its page.', '可在门店页面给门店留言。')"
      />
    </view>
  </UiScreen>
</template>
