<script setup lang="ts">
import { computed } from 'vue'

import { api } from '@/core/api'
import { useDraft } from '@/core/draft'
import { t } from '@/core/language'
import { nicknameOf } from '@/games/words'
import type { Schemas } from '@shared/routes'

const props = defineProps<{ game: Schemas['Game'] }>()
const emit = defineEmits<{ close: [] }>()

const places = computed(() => props.game.players.filter(({ attends }) => attends))
const {
  form: scores,
  isChanged,
  save,
} = useDraft<Record<string, number | null>>({}, () => ({
  fields: Object.fromEntries(places.value.map(({ player, score }) => [player.player_id, score ?? null])),
}))

async function record() {
  await save((changes) =>
    api.post('/api/game/record', { game_id: props.game.game_id, scores: changes as typeof scores }),
  )
  emit('close')
}
</script>

<template>
  <UiSheet :title="t('Results', '记录比分')" @close="emit('close')">
    <UiRow v-for="{ player } in places" :key="player.player_id" :title="nicknameOf(player)">
      <UiStepper v-model="scores[player.player_id]" :label="nicknameOf(player)" />
    </UiRow>
    <UiButton kind="primary" :label="t('Save', '保存')" :disabled="!isChanged" :act="record" />
  </UiSheet>
</template>
