<script setup lang="ts">
import type { Schemas } from '@shared/routes'
import { ref } from 'vue'

import { zoneOf } from '@/core/access'
import { api } from '@/core/api'
import { shortNumber, when } from '@/core/format'
import { t } from '@/core/language'
import { useLoad } from '@/core/load'
import { toggle } from '@/forms/choices'
import { defineForm } from '@/forms/form'
import FormView from '@/forms/FormView.vue'
import { paragraph } from '@/forms/inputs'
import PostBubble from '@/parts/PostBubble.vue'
import WhenLoaded from '@/parts/WhenLoaded.vue'

import { orderPath } from './orderPath'

const { item } = defineProps<{ item: Schemas['Case'] }>()
const { case_id } = item
const complaint = useLoad(() => api.get('/api/admin/wechat-complaint/detail', { case_id }))
const path = useLoad(() => orderPath(item))
const sent = ref(0)

/** WeChat's history may or may not begin with the complaint itself. */
function conversation({ text, made_at, messages }: Schemas['WechatComplaint']) {
  const isIncluded = messages.some((message) => !message.is_ours && message.text === text)
  return isIncluded ? messages : [{ text, at: made_at, is_ours: false }, ...messages]
}

const form = defineForm({
  quiet: true,
  fields: {
    text: paragraph(t('Your answer', '回复内容'), {
      max: 200,
      hint: t('At most 200 characters, and no emoji', '最多 200 字，不能含表情符号'),
    }),
    is_resolved: toggle(t('Mark as resolved', '标记为已处理完毕'), {
      wide: true,
      hint: t(
        'This tells WeChat, and closes the case. If you have promised a refund, make it on the order first.',
        '将告知微信并关闭该事件。如已答应退款，请先到订单中退款。',
      ),
    }),
  },
  confirm: ({ is_resolved }) =>
    is_resolved ? t('Answer and mark as resolved', '回复并标记已处理') : t('Answer', '回复'),
  submit: (given) => api.post('/api/admin/wechat-complaint/answer', { ...given, case_id }),
})
</script>

<template>
  <div class="stack">
    <WhenLoaded v-slot="{ data }" :load="complaint">
      <RouterLink v-if="path.data && item.order_id" :to="path.data">
        {{ t('See the order', '查看订单') }} {{ shortNumber(item.order_id) }}
      </RouterLink>
      <PostBubble
        v-for="({ text, at, is_ours }, index) in conversation(data)"
        :key="index"
        :text
        :time="when(at, zoneOf(item.scope))"
        :is-ours="is_ours"
      />
      <el-alert
        v-if="data.is_closed"
        type="success"
        :title="t('WeChat has this complaint as resolved.', '该投诉在微信已处理完毕。')"
        :closable="false"
        show-icon
      />
      <FormView v-else :key="sent" :form :label="t('Answer', '回复')" @done="sent++" />
    </WhenLoaded>
  </div>
</template>
