<script setup lang="ts">
import { perform } from '@/core/act'
import { api } from '@/core/api'
import { when } from '@/core/format'
import { t } from '@/core/language'
import { useList } from '@/core/list'
import { unread } from '@/core/live'
import { go } from '@/core/navigation'
import { userId } from '@/core/session'
import { pageFor } from '@/messaging/messages'
import type { Schemas } from '@shared/routes'

const messages = useList(
  async (cursor) => {
    const page = await api.get('/api/inbox/list', { cursor })
    unread.value = page.unread
    return page
  },
  { every: 15 },
)

function open(message: Schemas['InboxMessage']) {
  const page = pageFor(message)
  if (!message.read) void perform(() => api.post('/api/inbox/read', { message_ids: [message.message_id] }))
  if (page) go(page)
}
</script>

<template>
  <UiScreen :title="t('Inbox', '消息')" tab="inbox">
    <view v-if="userId" class="pair">
      <UiButton small :label="t('Chats with venues', '门店留言')" to="threads" />
      <UiButton
        small
        :label="t('Mark as read', '标为已读')"
        :disabled="unread === 0"
        :act="() => api.post('/api/inbox/read', { all: true })"
      />
    </view>
    <view
      v-for="message in messages.data?.items"
      :key="message.message_id"
      class="card"
      role="button"
      tabindex="0"
      @click="open(message)"
    >
      <view class="line">
        <view class="grow">
          <view :class="{ strong: !message.read }">{{ message.text }}</view>
          <view class="muted">{{ when(message.at) }}</view>
        </view>
        <UiTag v-if="!message.read" :words="['New', '未读', 'danger']" />
      </view>
    </view>
    <UiState :load="messages" :empty="t('No messages yet.', '暂无消息。')" />
  </UiScreen>
</template>
