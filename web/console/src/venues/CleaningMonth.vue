<script setup lang="ts">
import type { Schemas } from '@shared/routes'
import { addDays } from '@shared/time'
import { ref } from 'vue'

import { api } from '@/core/api'
import { today, when } from '@/core/format'
import { t } from '@/core/language'
import { useLoad } from '@/core/load'
import { pictures } from '@/parts/cells'
import RowTable from '@/parts/RowTable.vue'
import TabChoice from '@/parts/TabChoice.vue'
import type { Table } from '@/parts/table'
import ToolBar from '@/parts/ToolBar.vue'
import WhenLoaded from '@/parts/WhenLoaded.vue'

const { venueId, cleanerName } = defineProps<{ venueId: string; cleanerName: (id: string) => string }>()

const date = ref(today())
const months = [
  { value: date.value, label: t('This month', '本月') },
  { value: addDays(`${date.value.slice(0, 8)}01`, -1), label: t('Last month', '上月') },
]
const month = useLoad(() => api.get('/api/admin/cleaning/month', { venue_id: venueId, date: date.value }), {
  input: () => date.value,
})

const counts: Table<[string, unknown]> = {
  empty: t('No rooms were cleaned in this month.', '该月没有保洁记录。'),
  columns: [
    [t('Cleaner', '保洁员'), ([id]) => cleanerName(id)],
    [t('Rooms cleaned', '完成次数'), ([, count]) => String(count), 'number'],
  ],
}

const latest: Table<Schemas['Cleaned']> = {
  empty: '',
  columns: [
    [t('Latest', '最近完成'), (record) => record.resource_name],
    [t('Time', '时间'), (record) => when(record.at)],
    [t('Cleaner', '保洁员'), (record) => cleanerName(record.cleaner_id)],
    [t('Photo', '照片'), (record) => record.photo_url && pictures([record.photo_url])],
  ],
}
</script>

<template>
  <ToolBar :heading="t('Work done', '保洁记录')"><TabChoice v-model="date" :options="months" /></ToolBar>
  <WhenLoaded v-slot="{ data }" :load="month">
    <RowTable :table="counts" :rows="Object.entries(data.counts)" />
    <RowTable v-if="data.latest.length" :table="latest" :rows="data.latest" />
  </WhenLoaded>
</template>
