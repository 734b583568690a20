<script setup lang="ts">
import { watch } from 'vue'

import { loadAccess } from '@/core/access'
import { refusals } from '@/core/changes'
import { useLoad } from '@/core/load'
import WhenLoaded from '@/parts/WhenLoaded.vue'

import ScreenFrame from './ScreenFrame.vue'

const access = useLoad(loadAccess, { everySeconds: 300 })
watch(refusals, () => access.busy || access.reload())
</script>

<template>
  <ScreenFrame v-if="access.data" />
  <div v-else class="waiting"><WhenLoaded :load="access" /></div>
</template>

<style scoped>
.waiting {
  max-width: 480px;
  margin: 20vh auto 0;
  padding: 16px;
}
</style>
