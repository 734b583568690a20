import { api } from '@/core/api'
import { dotted, lasting } from '@/core/format'
import { t } from '@/core/language'
import { placeOrder } from '@/orders/placing'
import { windowOf } from '@/venues/windows'
import type { Schemas } from '@shared/routes'
import { millis } from '@shared/time'

/** In place of a start on the grid, since the server's start for it moves with each refresh. */
export const NOW = -1

export function termsOf(offer: Schemas['Package']): string {
  const length = offer.minutes && lasting(offer.minutes)
  return dotted(windowOf(offer), length && t(`any ${length}`, `任选 ${length}`), offer.resource_type)
}

export function startOf({ arrival, start }: Schemas['PackageStay']): number {
  return arrival === 'walk_in' || millis(start) <= api.now() + 60_000 ? NOW : millis(start)
}

export function book(resource_id: string, stay: Schemas['PackageStay']): Promise<Schemas['Order']> {
  const { arrival, minutes } = stay
  if (arrival === 'walk_in') return placeOrder('/api/order/create', { resource_id, minutes })
  const start = startOf(stay) === NOW ? undefined : stay.start
  return placeOrder('/api/reservation/create', { resource_id, start, minutes })
}
