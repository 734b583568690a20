<script setup lang="ts">
import type { Schemas } from '@shared/routes'
import { ref } from 'vue'

import { zoneOf } from '@/core/access'
import { api } from '@/core/api'
import { when } from '@/core/format'
import { t } from '@/core/language'
import { usePages } from '@/core/pages'
import { defineForm } from '@/forms/form'
import FormView from '@/forms/FormView.vue'
import { paragraph } from '@/forms/inputs'
import ActBar from '@/parts/ActBar.vue'
import PostBubble from '@/parts/PostBubble.vue'
import WhenLoaded from '@/parts/WhenLoaded.vue'

const { thread } = defineProps<{ thread: Schemas['CustomerThread'] }>()
const key = { venue_id: thread.venue_id, user_id: thread.user_id }
const posts = usePages('/api/admin/thread/posts', () => key, 10)
const sent = ref(0)

const form = defineForm({
  quiet: true,
  fields: { text: paragraph(t('Your answer', '回复内容')) },
  submit: ({ text }) => api.post('/api/admin/thread/answer', { ...key, text }),
})
</script>

<template>
  <div class="stack">
    <WhenLoaded v-slot="{ data }" :load="posts.load">
      <div class="posts">
        <PostBubble
          v-for="post in data.items"
          :key="post.number"
          :text="post.text"
          :time="when(post.at, zoneOf(thread.scope))"
          :is-ours="post.author === 'staff'"
        />
        <ActBar v-if="data.next" :acts="[{ label: t('Show earlier', '查看更早'), run: posts.showMore }]" />
      </div>
    </WhenLoaded>
    <FormView :key="sent" :form :label="t('Send', '发送')" @done="sent++" />
  </div>
</template>

<style scoped>
.posts {
  display: flex;
  flex-direction: column-reverse;
  gap: 8px;
  max-height: 45dvh;
  overflow-y: auto;
}
</style>
