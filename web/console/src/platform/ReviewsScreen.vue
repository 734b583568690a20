<script setup lang="ts">
import type { Schemas } from '@shared/routes'
import { VERDICTS } from '@shared/words'
import { ref } from 'vue'
import { useRoute } from 'vue-router'

import { optionsOf } from '@/forms/options'
import TabChoice from '@/parts/TabChoice.vue'
import ToolBar from '@/parts/ToolBar.vue'

import MerchantQueue from './MerchantQueue.vue'
import { editKeywords, setVerifier } from './players'
import ProductQueue from './ProductQueue.vue'
import RealNameQueue from './RealNameQueue.vue'
import SuspendedPlayers from './SuspendedPlayers.vue'
import TextQueue from './TextQueue.vue'

const queues = optionsOf({
  products: ['Products', '商品'],
  merchants: ['Merchants', '商户入驻'],
  text: ["Players' text", '球友内容'],
  names: ['Real names', '实名认证'],
  suspended: ['Suspended', '已封禁'],
})
const { query } = useRoute()
const queue = ref(queues.find(({ value }) => value === query.queue)?.value ?? 'products')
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
