<script setup lang="ts">
import type { Schemas } from '@shared/routes'
import { VERDICTS } from '@shared/words'
import { ref } from 'vue'
import { useRoute } from 'vue-router'

import MerchantQueue from '@/accounts/MerchantQueue.vue'
import { sells } from '@/core/platform'
import { optionsOf } from '@/forms/options'
import { editKeywords, setVerifier } from '@/games/players'
import RealNameQueue from '@/games/RealNameQueue.vue'
import SuspendedPlayers from '@/games/SuspendedPlayers.vue'
import TextQueue from '@/games/TextQueue.vue'
import ProductQueue from '@/mall/ProductQueue.vue'
import TabChoice from '@/parts/TabChoice.vue'
import ToolBar from '@/parts/ToolBar.vue'

const queues = optionsOf({
  products: ['Products', '商品'],
  merchants: ['Merchants', '商户入驻'],
  text: ["Players' text", '球友内容'],
  names: ['Real names', '实名认证'],
  suspended: ['Suspended', '已封禁'],
}).filter(({ value }) => value === 'merchants' || sells(value === 'products' ? 'mall' : 'partners'))
const { query } = useRoute()
const queue = ref(queues.find(({ value }) => value === query.queue)?.value ?? queues[0]!.value)
const verdict = ref<Schemas['Verdict']>('pending')
</script>

<template>
  <ToolBar :acts="[queue === 'text' && editKeywords(), queue === 'names' && setVerifier()]">
    <TabChoice v-model="queue" :options="queues" />
    <TabChoice
      v-if="queue !== 'names' && queue !== 'suspended'"
      v-model="verdict"
      :options="optionsOf(VERDICTS)"
    />
  </ToolBar>
  <ProductQueue v-if="queue === 'products'" :verdict />
  <MerchantQueue v-else-if="queue === 'merchants'" :verdict />
  <TextQueue v-else-if="queue === 'text'" :verdict />
  <RealNameQueue v-else-if="queue === 'names'" />
  <SuspendedPlayers v-else />
</template>
