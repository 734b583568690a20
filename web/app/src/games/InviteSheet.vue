<script setup lang="ts">
import { computed } from 'vue'

import { api } from '@/core/api'
import { t } from '@/core/language'
import { useLoad } from '@/core/load'
import { nicknameOf, traitsOf } from '@/games/words'
import type { Schemas } from '@shared/routes'

const props = defineProps<{ game: Schemas['Game'] }>()
const emit = defineEmits<{ close: [] }>()

const { game_id, venue_id, time } = props.game

const known = useLoad(async () => {
  const [friends, suggested] = await Promise.all([
    api.all('/api/friend/list', {}),
    api.all('/api/partner/suggestions', { venue_id, start: time.start }),
  ])
  return [
    ...friends.filter(({ friendship }) => friendship === 'friends'),
    ...suggested.map(({ player }) => player),
  ]
})
const taken = computed(() =>
  [...props.game.invited, ...props.game.players.map(({ player }) => player)].map(
    ({ player_id }) => player_id,
  ),
)
</script>

<template>
  <UiSheet :title="t('Invite players', '邀请球友')" @close="emit('close')">
    <UiRow
      v-for="(player, index) in known.data"
      :key="index"
      :title="nicknameOf(player)"
      :note="traitsOf(player)"
    >
      <UiButton
        small
        :label="t('Invite', '邀请')"
        :disabled="taken.includes(player.player_id) || !player.is_verified"
        :act="() => api.post('/api/game/invite', { game_id, player_id: player.player_id })"
      />
    </UiRow>
    <UiState
      :load="known"
      :empty="t('You have no friends or matches to invite yet.', '暂无可邀请的球友。')"
    />
    <UiShare
      :label="t('Share the game', '分享球局')"
      :title="t('Come and play', '来一起打球')"
      :query="`game_id=${game_id}`"
    />
  </UiSheet>
</template>
