import type { Schemas } from '@shared/routes'

import { api } from '@/core/api'

/** Stands for the street door among rooms' ids, and cannot be one. */
export const STREET = '(street)'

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
