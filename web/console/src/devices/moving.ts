// Putting a vendor's device in another room, or correcting a speaker's number.

import type { Schemas } from '@shared/routes'

import { type Act, withForm } from '@/core/acts'
import { api } from '@/core/api'
import { t } from '@/core/language'
import { choice } from '@/forms/choices'
import { kept } from '@/forms/field'
import { code } from '@/forms/inputs'
import { askAboutAffected } from '@/venues/closures'
import { resourceOptions } from '@/venues/options'

import { assign, CABINET, outerPlaces, placeAt, STREET } from './adding'

export function moveDevice(device: Schemas['Device'], venue_id: string, name: string): Act | null {
  const { device_id, kind, address } = device
  if (!address) return null
  const label =
    kind === 'speaker' ? t('Change room or number', '修改位置/编号') : t('Change room', '更换位置')
  const places = async () => [...(kind === 'door' ? outerPlaces() : []), ...(await resourceOptions(venue_id))]
  const initial = {
    place: device.resource_id ?? (device.is_cabinet ? CABINET : STREET),
    unit_id: address.unit_id,
  }
  let isRemoved = false
  return withForm(
    label,
    {
      note: name,
      fields: {
        place: choice(t('Where', '位置'), places),
        unit_id:
          kind === 'speaker' ? code(t('Number on its label', '标签上的编号')) : kept(() => address.unit_id),
      },
      initial,
      async submit({ place, unit_id }) {
        if (!isRemoved && place === initial.place && unit_id === initial.unit_id) return
        // If adding it fails, saving again only adds it.
        if (!isRemoved) {
          const affected = await askAboutAffected(venue_id, { type: 'remove_device', device_id })
          await api.post('/api/admin/device/remove', { device_id, reason: label, affected })
          isRemoved = true
        }
        await assign(venue_id, address.driver, [
          { unit_id, channel: address.channel, kind, ...placeAt(place) },
        ])
      },
    },
    t('Save', '保存'),
  )
}
