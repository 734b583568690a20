<script setup lang="ts">
import { computed } from 'vue'

import { api } from '@/core/api'
import { t } from '@/core/language'
import { useList } from '@/core/list'
import { useLoad } from '@/core/load'
import GameRow from '@/games/GameRow.vue'
import PlayerRow from '@/games/PlayerRow.vue'
import { nicknameOf, traitsOf } from '@/games/words'
import { hasGames, useVenues } from '@/venues/venues'
import { VERDICTS } from '@shared/words'

const profile = useLoad(() => api.get('/api/partner/profile', {}))
const games = useList((cursor) => api.get('/api/game/mine', { cursor }))
const hasProfile = computed(() => !!profile.data?.player?.nickname)
const suggestions = useLoad(async () => (hasProfile.value ? api.all('/api/partner/suggestions', {}) : []))
const venues = useVenues()
</script>

<template>
  <UiScreen :title="t('Playing partners', '球友')" tab="partners" :load="profile">
    <view class="hero">
      <UiRow
        v-if="hasProfile && profile.data?.player"
        :title="nicknameOf(profile.data.player)"
        :note="traitsOf(profile.data.player)"
        to="player-profile"
      >
        <UiTag v-if="profile.data.review" :words="VERDICTS[profile.data.review.verdict]" />
      </UiRow>
      <template v-else>
        <view class="title">{{ t('Find someone to play with', '找个球友一起打') }}</view>
        <UiButton kind="bright" :label="t('Make your profile', '填写球友资料')" to="player-profile" />
      </template>
    </view>
    <view v-if="profile.data?.is_suspended" class="notice tone-danger">
      {{ t('Staff have suspended you from playing partners.', '您已被暂停使用球友功能。') }}
    </view>
    <view class="card">
      <UiRow
        v-for="venue in venues.data?.filter((venue) => venue.walk_ins && hasGames(venue))"
        :key="venue.venue_id"
        icon="table"
        :title="venue.name"
        :note="t('Join a game, or call one', '加入或发起球局')"
        :to="`games?venue=${venue.venue_id}`"
      />
      <UiRow icon="partners" :title="t('Friends', '好友')" to="friends" />
    </view>
    <view class="card">
      <view class="strong">{{ t('My games', '我的球局') }}</view>
      <GameRow v-for="game in games.data?.items" :key="game.game_id" :game="game" />
      <UiState :load="games" :empty="t('No games yet.', '暂无球局。')" />
    </view>
    <view v-if="hasProfile" class="card">
      <view class="strong">{{ t('Players who suit you', '推荐球友') }}</view>
      <PlayerRow v-for="{ player } in suggestions.data" :key="player.player_id" :player="player" />
      <UiState :load="suggestions" :empty="t('Nobody yet in your city or venue.', '同城或同店暂无推荐。')" />
    </view>
  </UiScreen>
</template>
