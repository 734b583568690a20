<!-- Matches the locks and switches in the owner's accounts to rooms, on one screen. -->
<script setup lang="ts">
import type { Schemas } from '@shared/routes'
import { computed, h, reactive } from 'vue'

import { type Acts, atOnce, primary } from '@/core/acts'
import { api, messageOf } from '@/core/api'
import { say, t } from '@/core/language'
import { useLoad } from '@/core/load'
import OptionPicker from '@/forms/OptionPicker.vue'
import ActBar from '@/parts/ActBar.vue'
import { twoLines } from '@/parts/cells'
import RowTable from '@/parts/RowTable.vue'
import type { Table } from '@/parts/table'
import WhenLoaded from '@/parts/WhenLoaded.vue'
import { DRIVERS } from '@/words/devices'
import { DEVICE_KINDS } from '@/words/venue'

import AccountRow from './AccountRow.vue'
import { assign, outerPlaces, placeAt, STREET } from './adding'

const { venueId, merchantId } = defineProps<{ venueId: string; merchantId: string }>()
const emit = defineEmits<{ done: [] }>()

const VENDORS = ['ttlock', 'tuya'] as const
const UNUSED = '(unused)'

type Found = Schemas['DiscoveredDevice'] & { driver: (typeof VENDORS)[number] }

async function read() {
  const [{ items: accounts }, { resources: rooms }] = await Promise.all([
    api.get('/api/admin/device/accounts', { merchant_id: merchantId }),
    api.get('/api/admin/venue/floor', { venue_id: venueId }),
  ])
  const problems: string[] = []
  const linked = VENDORS.filter((vendor) => accounts.some(({ driver }) => driver === vendor))
  // One vendor's failure must not hide the other's devices.
  const lists = linked.map((driver) =>
    api.get('/api/admin/device/discover', { venue_id: venueId, driver }).then(
      ({ items }) => items.map((found): Found => ({ ...found, driver })),
      (error) => (problems.push(`${say(DRIVERS[driver])}: ${messageOf(error)}`), []),
    ),
  )
  const found = (await Promise.all(lists)).flat()
  return { accounts, rooms, found, problems, isAnyLinked: linked.length > 0 }
}
const load = useLoad(read)

// What the owner has changed outlasts each reload. The rest follows the server's guess.
const places = reactive<Record<string, string>>({})
const kinds = reactive<Record<string, Schemas['DeviceKind']>>({})
const keyOf = ({ driver, unit_id, channel }: Found) => `${driver} ${unit_id} ${channel}`
const kindOf = (found: Found) => kinds[keyOf(found)] ?? found.kind
const placeOf = (found: Found) =>
  places[keyOf(found)] ?? found.resource_id ?? (found.is_street_door ? STREET : UNUSED)

const chosen = computed(
  () => load.data?.found.filter((found) => !found.problem && placeOf(found) !== UNUSED) ?? [],
)

/** A room can have two doors, but two locks are more often a slip. */
const doubts = computed(() =>
  (load.data?.rooms ?? []).flatMap(({ resource_id, name, devices }) => {
    const added = chosen.value.filter(
      (found) => found.kind === 'door' && placeOf(found) === resource_id,
    ).length
    const locks = added + devices.filter(({ kind }) => kind === 'door').length
    return added > 0 && locks > 1
      ? [t(`${name} would have ${locks} locks.`, `「${name}」将有 ${locks} 把门锁，请核对。`)]
      : []
  }),
)

function placePicker(found: Found) {
  const source = [
    { value: UNUSED, label: t('Do not add', '不添加') },
    ...(found.kind === 'door' ? outerPlaces() : []),
    ...(load.data?.rooms ?? []).map(({ resource_id, name }) => ({ value: resource_id, label: name })),
  ]
  return h(OptionPicker, {
    label: t(`Where ${found.name} is`, `${found.name} 的位置`),
    source,
    chosen: placeOf(found),
    onChoose: (value) => (places[keyOf(found)] = (value as string | undefined) || UNUSED),
  })
}

function kindPicker(found: Found) {
  if (found.kinds.length === 1) return say(DEVICE_KINDS[found.kind])
  return h(OptionPicker, {
    label: t(`What ${found.name} switches`, `${found.name} 的用途`),
    source: found.kinds.map((value) => ({ value, label: say(DEVICE_KINDS[value]) })),
    chosen: kindOf(found),
    onChoose: (value) => (kinds[keyOf(found)] = (value as Schemas['DeviceKind'] | undefined) || found.kind),
  })
}

const table: Table<Found> = {
  empty: t(
    "No devices are left to add. Add new ones in the vendor's app first.",
    '没有可添加的设备。新设备请先在厂商 App 中添加。',
  ),
  columns: [
    [t('Device', '设备'), (found) => twoLines(found.name || found.unit_id, say(DRIVERS[found.driver]))],
    [t('Where', '位置'), (found) => (found.problem ? h('small', found.problem) : placePicker(found))],
    [t('Used for', '用途'), (found) => !found.problem && kindPicker(found)],
  ],
}

async function add() {
  const wanted = chosen.value
  for (const driver of VENDORS) {
    const devices = wanted
      .filter((found) => found.driver === driver)
      .map((found) => ({
        unit_id: found.unit_id,
        channel: found.channel,
        kind: kindOf(found),
        ...placeAt(placeOf(found)),
      }))
    await assign(venueId, driver, devices)
  }
  emit('done')
}

const acts = computed((): Acts => {
  const count = chosen.value.length
  return [
    count > 0 && primary(atOnce(t(`Add ${count}`, `添加 ${count} 个设备`), add)),
    { label: t('Close', '关闭'), run: () => emit('done') },
  ]
})
</script>

<template>
  <WhenLoaded v-slot="{ data }" :load>
    <div class="stack">
      <AccountRow v-for="vendor in VENDORS" :key="vendor" :merchant-id :vendor :accounts="data.accounts" />
      <el-alert v-for="title in data.problems" :key="title" type="error" :title :closable="false" show-icon />
      <template v-if="data.isAnyLinked">
        <p class="note">
          {{
            t(
              "Rooms are guessed from the names in the vendor's app. Check them, then test each device.",
              '位置是按厂商 App 中的设备名称推测的，请核对，添加后再逐个测试。',
            )
          }}
        </p>
        <RowTable class="found" :table :rows="data.found" />
      </template>
      <footer class="stack">
        <el-alert v-for="title in doubts" :key="title" type="warning" :title :closable="false" show-icon />
        <ActBar :acts />
      </footer>
    </div>
  </WhenLoaded>
</template>

<style scoped>
footer {
  position: sticky;
  z-index: 2;
  bottom: 0;
  padding: 8px 0;
  background: #fff;
}
.found :deep(.el-select) {
  min-width: 150px;
}
</style>
