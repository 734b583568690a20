<script setup lang="ts">
import { userId } from '@/core/session'
import { nicknameOf, traitsOf } from '@/games/words'
import type { Schemas } from '@shared/routes'

defineProps<{ player: Schemas['Player']; note?: string }>()
</script>

<template>
  <UiRow
    icon="me"
    :title="nicknameOf(player)"
    :note="note || traitsOf(player)"
    :to="player.player_id === userId ? undefined : `player?playerId=${player.player_id}`"
  >
    <slot />
  </UiRow>
</template>
