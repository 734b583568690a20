<script setup lang="ts">
import { dotted, when } from '@/core/format'
import { say } from '@/core/language'
import { GAME_STATES, TABLE_TYPES } from '@/games/words'
import type { Schemas } from '@shared/routes'

defineProps<{ game: Schemas['Game'] }>()
</script>

<template>
  <UiRow
    :title="
      dotted(game.slogan ?? say(TABLE_TYPES[game.table_type]), `${game.places_taken}/${game.headcount}`)
    "
    :note="dotted(when(game.time.start, game.time_zone), game.venue_name)"
    :to="`game?gameId=${game.game_id}`"
  >
    <UiTag :words="GAME_STATES[game.state]" />
  </UiRow>
</template>
