<script setup lang="ts">
import { api } from '@/core/api'
import { dotted, when } from '@/core/format'
import { say } from '@/core/language'
import { useList } from '@/core/list'
import { userId } from '@/core/session'
import { nicknameOf } from '@/games/words'
import { VERDICTS } from '@shared/words'

const props = defineProps<{ gameId: string; zone: string }>()

const messages = useList((cursor) => api.get('/api/game/messages', { game_id: props.gameId, cursor }), {
  every: 5,
})
const send = (text: string) => api.post('/api/game/say', { game_id: props.gameId, text })
</script>

<template>
  <view class="card">
    <UiComposer :send="send" />
    <UiBubble
      v-for="message in messages.data?.items"
      :key="message.message_id"
      :text="message.text"
      :is-mine="message.player_id === userId"
      :caption="
        dotted(
          nicknameOf(message),
          when(message.at, zone),
          message.verdict !== 'approved' && say(VERDICTS[message.verdict]),
        )
      "
    />
    <UiState :load="messages" />
  </view>
</template>
