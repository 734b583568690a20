<script setup lang="ts">
import { api } from '@/core/api'
import { t } from '@/core/language'
import { useList } from '@/core/list'
import PlayerRow from '@/games/PlayerRow.vue'
import { FRIENDSHIPS, nicknameOf } from '@/games/words'

const friends = useList((cursor) => api.get('/api/friend/list', { cursor }))
const blocked = useList((cursor) => api.get('/api/partner/blocked', { cursor }))
</script>

<template>
  <UiScreen :title="t('Friends', '好友')">
    <view class="card">
      <PlayerRow v-for="player in friends.data?.items" :key="player.player_id" :player="player">
        <UiTag v-if="player.friendship" :words="FRIENDSHIPS[player.friendship]" />
      </PlayerRow>
      <UiState :load="friends" :empty="t('No friends or requests yet.', '暂无好友或申请。')" />
    </view>
    <view v-if="blocked.data?.items.length" class="card">
      <view class="strong">{{ t('Blocked', '黑名单') }}</view>
      <UiRow v-for="player in blocked.data.items" :key="player.player_id" :title="nicknameOf(player)">
        <UiButton
          small
          :label="t('Unblock', '解除')"
          :act="() => api.post('/api/partner/unblock', { player_id: player.player_id })"
        />
      </UiRow>
      <UiState :load="blocked" />
    </view>
  </UiScreen>
</template>
