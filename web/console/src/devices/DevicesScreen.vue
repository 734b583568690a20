<script setup lang="ts">
import type { Schemas } from '@shared/routes'

import { api } from '@/core/api'
import { say, t } from '@/core/language'
import { useLoad } from '@/core/load'
import { currentVenue } from '@/core/place'
import { twoLines } from '@/parts/cells'
import RowTable from '@/parts/RowTable.vue'
import type { Table } from '@/parts/table'
import ToolBar from '@/parts/ToolBar.vue'
import WhenLoaded from '@/parts/WhenLoaded.vue'
import { DEVICE_KINDS } from '@/words/venue'

import { deviceActs, deviceHealth, isOffline, pairDevice } from './devices'

const props = defineProps<{ venueId?: string }>()
const venue_id = props.venueId ?? currentVenue().venue_id

async function read() {
  const { resources, street_doors } = await api.get('/api/admin/venue/floor', { venue_id })
  return [{ name: t('Street door', '大门'), devices: street_doors }, ...resources]
    .flatMap(({ name, devices }) => devices.map((device) => ({ device, placeName: name })))
    .toSorted((a, b) => Number(isOffline(b.device)) - Number(isOffline(a.device)))
}
const devices = useLoad(read, { everySeconds: 10 })

const table: Table<{ device: Schemas['Device']; placeName: string }> = {
  empty: t(
    'No devices. Visits are sold and billed without them, but no door opens.',
    '还没有设备。没有设备也能售卖和计费，但无法远程开门。',
  ),
  columns: [
    [t('Where', '位置'), (row) => row.placeName],
    [t('Device', '设备'), ({ device }) => twoLines(say(DEVICE_KINDS[device.kind]), device.name)],
    [t('Health', '状态'), (row) => deviceHealth(row.device)],
  ],
  acts: (row) => deviceActs(row.device, venue_id, row.placeName),
}
</script>

<template>
  <ToolBar :acts="[pairDevice(venue_id)]" />
  <WhenLoaded v-slot="{ data }" :load="devices"><RowTable :table :rows="data" /></WhenLoaded>
</template>
