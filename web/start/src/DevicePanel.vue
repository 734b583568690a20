<script setup lang="ts">
import { computed } from 'vue'

import { act, isBusy, type VirtualDevice } from './dev'
import DoorKeypad from './DoorKeypad.vue'
import { t } from './language'

const props = defineProps<{ devices: VirtualDevice[] }>()

interface Room {
  key: string
  name: string
  resourceId: string | null
  devices: VirtualDevice[]
}

const venues = computed(() => {
  const byVenue = new Map<string, Room[]>()
  for (const device of props.devices) {
    const rooms = byVenue.get(device.venue_name) ?? []
    const key = device.resource_id ?? device.device_id
    const room = rooms.find((known) => known.key === key)
    if (room) room.devices.push(device)
    else
      rooms.push({
        key,
        name: device.resource_name ?? t('Street door', '大门'),
        resourceId: device.resource_id,
        devices: [device],
      })
    byVenue.set(
      device.venue_name,
      rooms.sort((a, b) => a.name.localeCompare(b.name, 'zh', { numeric: true })),
    )
  }
  return byVenue
})

const switches = (room: Room): VirtualDevice[] =>
  room.devices.filter(({ kind }) => ['power_relay', 'lights_and_sound', 'lights', 'sound'].includes(kind))
const doors = (room: Room): VirtualDevice[] => room.devices.filter(({ kind }) => kind === 'door')
const isLit = (room: Room): boolean => switches(room).some(({ state }) => state?.powered)
const unlocks = (room: Room): number => doors(room).reduce((sum, { state }) => sum + (state?.unlocks ?? 0), 0)
const isOnline = (devices: VirtualDevice[]): boolean => devices.every(({ state }) => state?.connected)
const allOf = (rooms: Room[]): VirtualDevice[] => rooms.flatMap((room) => room.devices)
const isVenueOnline = (rooms: Room[]): boolean => allOf(rooms).some(({ state }) => state?.connected)

async function connect(devices: VirtualDevice[], connected: boolean): Promise<void> {
  for (const { device_id, state } of devices) {
    if (state) await act('device/network', { device_id, connected })
    else if (connected) await act('device/plug-in', { device_id })
  }
}
</script>

<template>
  <section v-for="[venue, rooms] in venues" :key="venue">
    <div class="row">
      <h2>{{ venue }}</h2>
      <button
        :disabled="isBusy"
        :class="{ cut: !isVenueOnline(rooms) }"
        @click="connect(allOf(rooms), !isVenueOnline(rooms))"
      >
        {{
          isVenueOnline(rooms)
            ? t("Cut the venue's internet", '全店断网')
            : t('Restore its internet', '恢复全店网络')
        }}
      </button>
    </div>
    <div class="rooms">
      <article v-for="room in rooms" :key="room.key" :class="{ lit: isLit(room) }" :aria-label="room.name">
        <strong>{{ room.name }}</strong>
        <span v-if="switches(room).length">
          {{ isLit(room) ? t('Power on', '已通电') : t('Power off', '未通电') }}
        </span>
        <span v-if="doors(room).length" :key="unlocks(room)" :class="{ opened: unlocks(room) > 0 }">
          {{ t(`Door openings: ${unlocks(room)}`, `开门 ${unlocks(room)} 次`) }}
        </span>
        <div class="row">
          <a v-if="room.resourceId" :href="`/app/?resource_id=${room.resourceId}`" target="_blank">
            {{ t('Scan', '扫码') }}
          </a>
          <button
            :disabled="isBusy"
            :class="{ cut: !isOnline(room.devices) }"
            @click="connect(room.devices, !isOnline(room.devices))"
          >
            {{ isOnline(room.devices) ? t('Cut network', '断网') : t('Plug in', '接通') }}
          </button>
          <button
            v-if="doors(room).length && switches(room).length && isOnline(room.devices)"
            :disabled="isBusy"
            @click="connect(doors(room), false)"
          >
            {{ t('Cut the lock only', '仅门锁掉线') }}
          </button>
        </div>
        <DoorKeypad v-for="{ device_id } in doors(room)" :key="device_id" :device-id="device_id" />
      </article>
    </div>
  </section>
</template>

<style scoped>
.rooms {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(148px, 1fr));
  gap: 10px;
}
article {
  display: grid;
  gap: 4px;
  padding: 12px;
  border-radius: 10px;
  background: #eef0f5;
  font-size: 14px;
  overflow-wrap: anywhere;
  transition: background 0.4s;
}
.lit {
  background: #ffe9a8;
  box-shadow: 0 0 18px #ffd45c;
}
.opened {
  animation: flash 2s;
}
button {
  padding: 3px 8px;
  font-size: 13px;
}
.cut {
  color: #c0392b;
}
@keyframes flash {
  from {
    background: #6fdc9c;
  }
}
</style>
