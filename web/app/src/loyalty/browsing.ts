import { runs } from '@/brand/businesses'
import { api } from '@/core/api'
import { userId } from '@/core/session'
import type { IconName } from '@/ui/icons'
import type { Schemas } from '@shared/routes'

export function pageOf(sight: Schemas['Sight']): string {
  if (sight.of === 'venue') return `venue?venueId=${sight.venue_id}`
  return sight.of === 'service' ? `service?categoryId=${sight.category}` : `shop?shopId=${sight.shop_id}`
}

export function isOnOffer({ of }: Schemas['Sight']): boolean {
  if (of === 'venue') return runs('visits', 'classes')
  return runs(of === 'service' ? 'services' : 'mall')
}

export const VIEWED_ICONS: Record<Schemas['Sight']['of'], IconName> = {
  venue: 'place',
  service: 'service',
  shop: 'shop',
  product: 'mall',
}

/** History is a convenience, so a failure to record it is not worth a message. */
export function remember(sight: Schemas['Sight']): void {
  if (userId.value) api.post('/api/history/record', { sight }).catch(() => undefined)
}
