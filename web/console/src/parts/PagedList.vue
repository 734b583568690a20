<script setup lang="ts" generic="Row">
import { t } from '@/core/language'

import ActBar from './ActBar.vue'
import RowTable from './RowTable.vue'
import type { PagedTable } from './table'
import WhenLoaded from './WhenLoaded.vue'

defineProps<{ table: PagedTable<Row> }>()
</script>

<template>
  <WhenLoaded v-slot="{ data }" :load="table.pages.load">
    <RowTable :table :rows="data.items" />
    <ActBar
      v-if="data.next"
      class="more"
      :acts="[{ label: t('Show more', '加载更多'), run: table.pages.showMore }]"
    />
  </WhenLoaded>
</template>

<style scoped>
.more {
  justify-content: center;
}
</style>
