<script setup lang="ts">
import { api } from '@/core/api'
import { t } from '@/core/language'
import { useLoad } from '@/core/load'

const props = defineProps<{ orderId: string; guests: number }>()
const emit = defineEmits<{ close: [] }>()

const invitation = useLoad(() => api.get('/api/guest/invite', { order_id: props.orderId }))
</script>

<template>
  <UiSheet :title="t('Guests', '邀请好友')" @close="emit('close')">
    <view class="muted">
      {{
        t(
          'Whoever has the link can open your doors. They see none of the money.',
          '收到链接的好友可以开门，但看不到费用。',
        )
      }}
    </view>
    <UiFact :label="t('Have joined', '已加入')" :value="String(guests)" />
    <UiState :load="invitation" />
    <UiShare
      v-if="invitation.data"
      :label="t('Share the link', '分享链接')"
      :title="t('Come and join me', '邀你一起来玩')"
      :query="`guest_pass=${invitation.data.pass}`"
    />
    <UiButton
      kind="danger"
      :label="t('Remove all guests', '移除全部访客')"
      :confirm="
        t(
          'Their access ends, and so does every link that you have shared.',
          '访客将无法开门，已分享的链接也会失效。',
        )
      "
      :act="() => api.post('/api/guest/revoke', { order_id: orderId })"
    />
  </UiSheet>
</template>
