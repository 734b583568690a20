<script setup lang="ts">
import { api } from '@/core/api'
import { when } from '@/core/format'
import { t } from '@/core/language'
import { useList } from '@/core/list'
import { useLoad } from '@/core/load'

const props = defineProps<{ venue: string }>()

const place = useLoad(() => api.get('/api/venue/detail', { venue_id: props.venue }))
const posts = useList((cursor) => api.get('/api/thread/posts', { venue_id: props.venue, cursor }), {
  every: 15,
})
const send = (text: string) => api.post('/api/thread/write', { venue_id: props.venue, text })
</script>

<template>
  <UiScreen :title="place.data?.name ?? t('Venue', '门店')" :load="place">
    <view class="notice tone-warning">
      {{
        t(
          'Locked out, or is something broken? Use “Call for help” on your visit: it alerts staff at once.',
          '打不开门或设备故障？请在订单中点击“呼叫工作人员”，会立即通知到人。',
        )
      }}
    </view>
    <view class="card">
      <UiComposer :send="send" />
      <UiBubble
        v-for="post in posts.data?.items"
        :key="post.number"
        :text="post.text"
        :is-mine="post.author === 'customer'"
        :caption="when(post.at, place.data?.time_zone)"
      />
      <UiState :load="posts" :empty="t('Nothing has been written yet.', '暂无留言。')" />
    </view>
  </UiScreen>
</template>
