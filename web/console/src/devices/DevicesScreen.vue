<script setup lang="ts">
import type { Schemas } from '@shared/routes'
import { computed, h, onScopeDispose, watch } from 'vue'

import { can, venueOf } from '@/core/access'
import { type Acts, prepared, primary } from '@/core/acts'
import { api } from '@/core/api'
import { openDialog } from '@/core/dialogs'
import { listed } from '@/core/format'
import { say, t } from '@/core/language'
import { useLoad } from '@/core/load'
import { currentVenue } from '@/core/place'
import { twoLines } from '@/parts/cells'
import RowTable from '@/parts/RowTable.vue'
import type { Table } from '@/parts/table'
import ToolBar from '@/parts/ToolBar.vue'
import WhenLoaded from '@/parts/WhenLoaded.vue'
import { resourceOptions } from '@/venues/options'
import { LIMITATIONS } from '@/words/devices'
import { DEVICE_KINDS } from '@/words/venue'

import AccountRow from './AccountRow.vue'
import type { Vendor } from './accounts'
import { deviceActs, deviceHealth, isOffline, makeOf, pairDevice } from './devices'
import { addRelays } from './relays'
import SpeakerNumbers from './SpeakerNumbers.vue'
import { editSpeech } from './speech'
import { canBeTested, testAll, testResult, testSummary } from './testing'
import VendorDevices from './VendorDevices.vue'

const props = defineProps<{ venueId?: string }>()
const venue_id = props.venueId ?? currentVenue().venue_id
const ids = { venueId: venue_id, merchantId: venueOf(venue_id)?.merchant_id ?? '' }
const isOwner = can('own', { venue_id })
const TEST_POLL_MS = 1000
const KINDS = Object.keys(DEVICE_KINDS)

async function read() {
  const [{ resources, street_doors, street_limitations }, all] = await Promise.all([
    api.get('/api/admin/venue/floor', { venue_id }),
    api.all('/api/admin/device/list', { venue_id }),
  ])
  const cabinet = { name: t('Drinks cabinet', '饮料柜'), devices: all.filter(({ is_cabinet }) => is_cabinet) }
  const street = { name: t('Street door', '大门'), devices: street_doors, limitations: street_limitations }
  const places = street_doors.length ? [street, ...resources] : resources
  const rows = [...places, cabinet]
    .flatMap(({ name, devices }) =>
      devices
        .toSorted((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind))
        .map((device) => ({ device, placeName: name })),
    )
    .toSorted((a, b) => Number(isOffline(b.device)) - Number(isOffline(a.device)))
  const limitations = (Object.keys(LIMITATIONS) as Schemas['Limitation'][])
    .map((limitation) => ({
      limitation,
      where: places.filter((place) => place.limitations.includes(limitation)).map(({ name }) => name),
    }))
    .filter(({ where }) => where.length > 0)
  const accounts = isOwner
    ? (await api.get('/api/admin/device/accounts', { merchant_id: ids.merchantId })).items
    : []
  return { rows, limitations, failing: accounts.filter(({ problem }) => problem) }
}
const load = useLoad(read, { everySeconds: 10 })
const devices = computed(() => load.data?.rows.map(({ device }) => device) ?? [])

let testPoll: number | undefined
watch(devices, () => {
  clearTimeout(testPoll)
  if (devices.value.some(({ test }) => test?.progress === 'pending'))
    testPoll = window.setTimeout(load.reload, TEST_POLL_MS)
})
onScopeDispose(() => clearTimeout(testPoll))

const fromVendors = {
  label: t('TTLock and Tuya', '通通锁/涂鸦'),
  run: () =>
    openDialog(
      t('Add locks and switches', '添加门锁和开关'),
      (onDone) => h(VendorDevices, { ...ids, onDone }),
      {
        wide: true,
      },
    ),
}
const speakers = prepared(t('Cloud speakers', '云音箱'), async (label) => {
  const rooms = await resourceOptions(venue_id)
  return { label, run: () => openDialog(label, (onDone) => h(SpeakerNumbers, { ...ids, rooms, onDone })) }
})

const adding: Acts = [
  isOwner && primary(fromVendors),
  addRelays(venue_id),
  isOwner && speakers,
  pairDevice(venue_id),
]
const checking = computed((): Acts => {
  const testable = devices.value.filter(canBeTested)
  return [testable.length > 1 && testAll(testable), editSpeech(venue_id)]
})

const table: Table<{ device: Schemas['Device']; placeName: string }> = {
  empty: t(
    'No devices. Visits are sold and billed without them, but no door opens.',
    '还没有设备。没有设备也能售卖和计费，但无法远程开门。',
  ),
  columns: [
    [t('Where', '位置'), (row) => row.placeName],
    [t('Device', '设备'), ({ device }) => twoLines(say(DEVICE_KINDS[device.kind]), makeOf(device))],
    [t('Health', '状态'), (row) => deviceHealth(row.device)],
    [t('Last test', '最近测试'), (row) => testResult(row.device)],
  ],
  acts: (row) => deviceActs(row.device, venue_id, row.placeName),
}
</script>

<template>
  <ToolBar :heading="t('Add devices', '添加设备')" :acts="adding" />
  <p v-if="!isOwner" class="note">
    {{
      t(
        "Only the owner can link a vendor's account and add its devices.",
        '通通锁、涂鸦和云音箱需由老板绑定账号并添加。',
      )
    }}
  </p>
  <WhenLoaded v-slot="{ data }" :load>
    <AccountRow
      v-for="{ driver } in data.failing"
      :key="driver"
      class="card"
      :merchant-id="ids.merchantId"
      :vendor="driver as Vendor"
      :accounts="data.failing"
    />
    <ToolBar :heading="t('Installed', '已安装')" :acts="checking">
      <small>{{ testSummary(devices) || '' }}</small>
    </ToolBar>
    <RowTable :table :rows="data.rows" />
    <section v-if="data.rows.length && data.limitations.length" class="card stack">
      <h2>{{ t('What this hardware cannot do', '现有硬件做不到的事') }}</h2>
      <div v-for="{ limitation, where } in data.limitations" :key="limitation">
        <div>{{ say(LIMITATIONS[limitation]) }}</div>
        <small>{{ listed(where) }}</small>
      </div>
    </section>
  </WhenLoaded>
</template>
