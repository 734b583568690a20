<script setup lang="ts">
import OwnCard from '@/cards/OwnCard.vue'
import { api } from '@/core/api'
import { t } from '@/core/language'
import { useLoad } from '@/core/load'
import ClaimCard from '@/members/ClaimCard.vue'

const cards = useLoad(() => api.all('/api/card/mine', {}))
</script>

<template>
  <UiScreen :title="t('My cards', '我的卡')">
    <OwnCard v-for="card in cards.data" :key="card.card_id" :card="card" />
    <UiState
      :load="cards"
      :empty="t('You have no cards. They are sold on each venue’s page.', '您还没有卡，可在门店页面购买。')"
    />
    <ClaimCard />
  </UiScreen>
</template>
