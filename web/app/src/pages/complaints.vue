<script setup lang="ts">
import { computed, ref } from 'vue'

import { api } from '@/core/api'
import { when } from '@/core/format'
import { say, t } from '@/core/language'
import { useList } from '@/core/list'
import type { Phrase } from '@shared/language'
import type { Schemas } from '@shared/routes'

const props = defineProps<{ order?: string; venue?: string; player?: string }>()

const SUBJECTS: Record<Schemas['Grievance']['about'], Phrase> = {
  order: ['About an order', '订单投诉'],
  venue: ['About a venue', '门店投诉'],
  player: ['About a player', '举报球友'],
  platform: ['About the platform', '平台反馈'],
}

const complaints = useList((cursor) => api.get('/api/complaint/list', { cursor }))
const text = ref('')
const subject = computed(
  () => SUBJECTS[(['order', 'venue', 'player'] as const).find((about) => props[about]) ?? 'platform'],
)

async function send() {
  if (props.player) await api.post('/api/partner/report', { player_id: props.player, text: text.value })
  else
    await api.post('/api/complaint/create', {
      order_id: props.order || null,
      venue_id: props.venue || null,
      text: text.value,
    })
  text.value = ''
}
</script>

<template>
  <UiScreen :title="t('Complaints', '投诉与反馈')">
    <view class="card">
      <UiField v-model="text" long :label="say(subject)" :hint="t('What happened?', '请描述遇到的问题')" />
      <UiButton kind="primary" :label="t('Send', '提交')" :disabled="!text.trim()" :act="send" />
    </view>
    <view v-for="complaint in complaints.data?.items" :key="complaint.complaint_id" class="card">
      <UiRow :title="say(SUBJECTS[complaint.grievance.about])" :note="when(complaint.at)">
        <UiTag
          :words="complaint.reply ? ['Answered', '已回复', 'success'] : ['Waiting', '处理中', 'warning']"
        />
      </UiRow>
      <view>{{ complaint.text }}</view>
      <view v-if="complaint.reply" class="notice tone-info">{{ complaint.reply.text }}</view>
    </view>
    <UiState :load="complaints" :empty="t('You have made no complaints.', '暂无投诉记录。')" />
  </UiScreen>
</template>
