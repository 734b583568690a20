<script setup lang="ts">
import { yuan } from '@shared/money'
import type { Schemas } from '@shared/routes'
import type { Words } from '@shared/words'
import { computed } from 'vue'

import { api } from '@/core/api'
import { t } from '@/core/language'
import { useLoad } from '@/core/load'
import { pictures, tag } from '@/parts/cells'
import FactList, { type Fact } from '@/parts/FactList.vue'
import WhenLoaded from '@/parts/WhenLoaded.vue'

const STATES: Words<Schemas['DamageState']> = {
  charged: ['Charged', '已收取', 'primary'],
  disputed: ['Disputed, with the platform', '有异议，待平台裁定', 'warning'],
  decided: ['Decided by the platform', '平台已裁定', 'info'],
}

/** An accountant sees the charge, but not the evidence. */
const props = defineProps<{ orderId: string; damage: Schemas['Damage']; showsEvidence: boolean }>()

const evidence = useLoad(
  async () => (props.showsEvidence ? api.get('/api/admin/order/damage', { order_id: props.orderId }) : null),
  { input: () => props.damage },
)

const facts = computed((): Fact[] => {
  const { state, amount_fen, description } = props.damage
  const isWithdrawn = amount_fen === 0 && state !== 'decided'
  return [
    [t('State', '状态'), tag(isWithdrawn ? ['Withdrawn', '已撤回', 'info'] : STATES[state])],
    [t('Amount', '金额'), yuan(amount_fen)],
    [t('What was damaged', '损坏情况'), description],
    [t('Photos', '照片'), pictures(evidence.data?.photo_urls ?? [])],
    [t("The customer's objection", '顾客异议'), evidence.data?.objection],
  ]
})
</script>

<template>
  <h2>{{ t('Damage', '损坏赔偿') }}</h2>
  <WhenLoaded :load="evidence">
    <div class="card"><FactList :facts /></div>
  </WhenLoaded>
</template>
