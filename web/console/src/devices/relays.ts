// Adding Shelly relays for many rooms at once.

import type { Schemas } from '@shared/routes'
import { h } from 'vue'

import { type Act, prepared, withForm } from '@/core/acts'
import { api } from '@/core/api'
import { announceChange } from '@/core/changes'
import { openDialog } from '@/core/dialogs'
import { dotted } from '@/core/format'
import { say, t } from '@/core/language'
import { choice, choices } from '@/forms/choices'
import { DEVICE_KINDS } from '@/words/venue'

import { STREET } from './adding'
import RelayFiles from './RelayFiles.vue'

export interface NewRelay {
  name: string
  /** What to wire to each. */
  outputs: string[]
  credentials: Schemas['DeviceCredentials']
}

interface Place {
  name: string
  where: { resource_id: string } | { venue_id: string }
}

/** A relay is filled from its first output. With `shared`, each place takes one output of the same relay. */
const LAYOUTS = {
  single: { kinds: ['power_relay'], shared: 1, words: ['One output: all the power', '1 路：总电源'] },
  room: {
    kinds: ['lights', 'sound', 'air_conditioning'],
    shared: 1,
    words: ['Three outputs: lights, sound, air-conditioning', '3 路：照明、音响、空调'],
  },
  roomAndDoor: {
    kinds: ['lights', 'sound', 'air_conditioning', 'door'],
    shared: 1,
    words: ['Four outputs: those three, and the door strike', '4 路：照明、音响、空调、电锁'],
  },
  tables: {
    kinds: ['power_relay'],
    shared: 4,
    words: ['Four outputs: one for each table', '4 路：每路一张球桌'],
  },
  door: { kinds: ['door'], shared: 1, words: ['One output: the door strike', '1 路：电锁'] },
} as const

type Layout = keyof typeof LAYOUTS

export function showRelayFiles(relays: NewRelay[]) {
  openDialog(t('Set up the relays', '配置继电器'), (close) => h(RelayFiles, { relays, onDone: close }))
}

/** Each relay goes into `added` as soon as it exists, since its key is given only once. */
async function enrolRelay(places: Place[], layout: Layout, added: NewRelay[]) {
  // A street door has nothing else to switch.
  const outputs = places.flatMap((place) =>
    ('venue_id' in place.where ? (['door'] as const) : LAYOUTS[layout].kinds).map((kind) => ({
      place,
      kind,
    })),
  )
  let relay: NewRelay | undefined
  for (const [channel, { place, kind }] of outputs.entries()) {
    const input = { ...place.where, kind, relay_channel: channel, relay_id: relay?.credentials.relay_id }
    const credentials = await api.post('/api/admin/device/enrol', { ...input, driver: 'shelly' })
    if (!relay)
      added.push((relay = { name: places.map(({ name }) => name).join(', '), outputs: [], credentials }))
    relay.outputs.push(dotted(outputName(channel), place.name, say(DEVICE_KINDS[kind])))
  }
}

/** The terminals are numbered from 1. */
export const outputName = (channel: number) => t(`Output ${channel + 1}`, `第 ${channel + 1} 路`)

export function addRelays(venue_id: string): Act {
  return prepared(t('Shelly relays', 'Shelly 继电器'), async (label) => {
    const { resources } = await api.get('/api/admin/venue/floor', { venue_id })
    const places = new Map<string, Place>([
      ...resources.map(({ resource_id, name }): [string, Place] => [
        resource_id,
        { name, where: { resource_id } },
      ]),
      [STREET, { name: t('Street door', '大门'), where: { venue_id } }],
    ])
    const unpowered = resources.filter(({ limitations }) => limitations.includes('no_power_control'))
    const layouts = (Object.keys(LAYOUTS) as Layout[]).map((value) => ({
      value,
      label: say(LAYOUTS[value].words),
    }))
    return withForm(
      label,
      {
        quiet: true,
        fields: {
          layout: choice(t('Each relay switches', '每个继电器控制'), layouts, { wide: true }),
          chosen: choices(
            t('Where', '位置'),
            [...places].map(([value, { name }]) => ({ value, label: name })),
          ),
        },
        initial: { chosen: unpowered.map(({ resource_id }) => resource_id) },
        async submit({ layout, chosen }) {
          const wanted = [...places].filter(([key]) => chosen.includes(key))
          const added: NewRelay[] = []
          try {
            while (wanted.length) {
              const sharing = wanted.splice(0, LAYOUTS[layout].shared)
              await enrolRelay(
                sharing.map(([, place]) => place),
                layout,
                added,
              )
              // Trying again after a failure must not add these twice.
              sharing.forEach(([key]) => places.delete(key))
            }
          } finally {
            announceChange()
            if (added.length) showRelayFiles(added)
          }
        },
      },
      t('Add', '添加'),
    )
  })
}
