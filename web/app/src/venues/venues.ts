import { runs } from '@/brand/businesses'
import { api } from '@/core/api'
import { dotted } from '@/core/format'
import { t } from '@/core/language'
import { useLoad } from '@/core/load'
import { type Choice, lengthChoices } from '@/core/options'
import type { IconName } from '@/ui/icons'
import type { ItemOf, Schemas } from '@shared/routes'

export type ListedVenue = ItemOf<'/api/venue/list'>

export function useVenues() {
  return useLoad(() => api.all('/api/venue/list', {}))
}

export function iconOf(venue: ListedVenue): IconName {
  if (venue.has_classes || venue.preset === 'gym') return 'gym'
  if (venue.walk_ins) return 'table'
  return venue.reservations ? 'room' : 'gym'
}

export function offersOf(venue: ListedVenue): string {
  return dotted(
    runs('visits') && venue.walk_ins && t('Walk in', '扫码即用'),
    runs('visits') && venue.reservations && t('Reserve', '可预订'),
    runs('classes') && venue.has_classes && t('Classes', '课程'),
  )
}

/** Games are of billiards, which a gym's walk-ins are not. */
export function hasGames(venue: Pick<ListedVenue, 'preset'>): boolean {
  return runs('partners') && venue.preset !== 'gym'
}

/** Round lengths that a policy sells. Any that is longer than `longest` gives way to that. */
export function lengthsUnder(
  policy: Schemas['Policy'],
  usual: number[],
  { least = policy.min_minutes, longest = Infinity } = {},
): Choice<number>[] {
  const onGrid = (minutes: number) => Math.ceil(minutes / policy.grid_minutes) * policy.grid_minutes
  return lengthChoices(
    [least, ...usual]
      .map(onGrid)
      .filter((minutes) => minutes >= least && minutes <= policy.max_minutes)
      .map((minutes) => Math.min(minutes, longest)),
  )
}
