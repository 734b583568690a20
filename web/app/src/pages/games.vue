<script setup lang="ts">
import { api } from '@/core/api'
import { t } from '@/core/language'
import { useList } from '@/core/list'
import GameRow from '@/games/GameRow.vue'

const props = defineProps<{ venue: string }>()

const games = useList((cursor) => api.get('/api/game/list', { venue_id: props.venue, cursor }), { every: 30 })
</script>

<template>
  <UiScreen :title="t('Games', '约球')">
    <view class="card">
      <GameRow v-for="game in games.data?.items" :key="game.game_id" :game="game" />
      <UiState :load="games" :empty="t('No game needs players just now.', '暂无招募中的球局。')" />
    </view>
    <view class="dock">
      <UiButton kind="primary" :label="t('Call a game', '发起球局')" :to="`new-game?venue=${venue}`" />
    </view>
  </UiScreen>
</template>
