<script setup lang="ts">
import { reactive } from 'vue'

import { api } from '@/core/api'
import { t } from '@/core/language'
import { nicknameOf } from '@/partners/words'
import type { Schemas } from '@shared/routes'

const props = defineProps<{ game: Schemas['Game'] }>()
const emit = defineEmits<{ close: [] }>()

const places = props.game.players.filter(({ attends }) => attends)
const scores = reactive(Object.fromEntries(places.map(({ player, score }) => [player.player_id, score ?? 0])))

async function record() {
  await api.post('/api/game/record', { game_id: props.game.game_id, scores })
  emit('close')
}
</script>

<template>
  <UiSheet :title="t('Results', '记录比分')" @close="emit('close')">
    <UiRow v-for="{ player } in places" :key="player.player_id" :title="nicknameOf(player)">
      <UiStepper v-model="scores[player.player_id]" :label="nicknameOf(player)" />
    </UiRow>
    <UiButton kind="primary" :label="t('Save', '保存')" :act="record" />
  </UiSheet>
</template>
