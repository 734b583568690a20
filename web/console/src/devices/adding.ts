import type { Schemas } from '@shared/routes'

import { api } from '@/core/api'
import { t } from '@/core/language'

/** These stand among rooms' ids, and cannot be one. */
export const STREET = '(street)'
export const CABINET = '(cabinet)'

/** Where a lock can be, other than on a room. */
export const outerPlaces = () => [
  { value: STREET, label: t('Street door', '大门') },
  { value: CABINET, label: t('Drinks cabinet', '饮料柜') },
]

export const placeAt = (place: string) => ({
  resource_id: place === STREET || place === CABINET ? null : place,
  is_cabinet: place === CABINET,
})

const MOST_AT_ONCE = 25

/** It is safe to repeat after a failure half way. */
export async function assign(
  venue_id: string,
  driver: Schemas['Driver'],
  wanted: Schemas['DeviceAssignment'][],
) {
  for (let first = 0; first < wanted.length; first += MOST_AT_ONCE) {
    const devices = wanted.slice(first, first + MOST_AT_ONCE)
    await api.post('/api/admin/device/assign', { venue_id, driver, devices })
  }
}
