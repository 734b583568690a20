import { dotted } from '@/core/format'
import { t } from '@/core/language'
import type { ListedVenue } from '@/venues/venues'
import { windowOf } from '@/venues/windows'
import type { Schemas } from '@shared/routes'

/** Where and when a card or a coupon is good. Blank if it has no limits. */
export function limitsOf(limits: Schemas['UseLimits'] = {}, venues: ListedVenue[] = []): string {
  const { venue_ids = [], resource_types = [], times = [] } = limits
  const listed = (names: string[]) => names.join(t(', ', '、'))
  const places =
    listed(venues.filter(({ venue_id }) => venue_ids.includes(venue_id)).map(({ name }) => name)) ||
    t('some venues', '指定门店')
  return dotted(
    venue_ids.length > 0 && t(`only at ${places}`, `限${places}`),
    resource_types.length > 0 && t(`only ${listed(resource_types)}`, `限${listed(resource_types)}`),
    listed(times.map(windowOf)),
  )
}
