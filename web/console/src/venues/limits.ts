// Where and when a card or a coupon is good.

import type { Schemas } from '@shared/routes'

import { can, reach, scopeName } from '@/core/access'
import { api } from '@/core/api'
import { dotted, listed, weekdayNames } from '@/core/format'
import { t } from '@/core/language'
import { choices, weekdays } from '@/forms/choices'
import { group, repeated } from '@/forms/composites'
import { optional } from '@/forms/field'

import { fromAndTo } from './forms'

/** With no merchant, those of the whole platform. */
export function venueOptions(merchant_id?: string) {
  return reach.value.venues
    .filter((venue) => (!merchant_id || venue.merchant_id === merchant_id) && can('manage', venue))
    .map(({ venue_id, name }) => ({ value: venue_id, label: name }))
}

export function limitsField(merchant_id?: string) {
  const venues = venueOptions(merchant_id)
  async function types() {
    const details = await Promise.all(
      venues.map(({ value }) => api.get('/api/admin/venue/detail', { venue_id: value })),
    )
    return [...new Set(details.flatMap((venue) => venue.resource_types))].map((type) => ({
      value: type,
      label: type,
    }))
  }
  return group({
    venue_ids: optional(choices(t('Only at these venues', '仅限门店'), venues)),
    resource_types: optional(choices(t('Only for these types of room or table', '仅限包厢/球桌类型'), types)),
    times: repeated(
      t('Limit it to some hours', '添加可用时段'),
      group({ ...fromAndTo(), weekdays: weekdays() }),
    ),
  })
}

export function windowText({ weekdays, from, to }: Schemas['WeeklyWindow']) {
  const isAllDay = from === '00:00' && (to === '24:00' || to === from)
  return `${weekdayNames(weekdays)} ${isAllDay ? t('24 hours', '全天') : `${from}–${to}`}`
}

export function limitsText({ venue_ids = [], resource_types = [], times = [] }: Schemas['UseLimits'] = {}) {
  return dotted(
    listed(venue_ids.map((venue_id) => scopeName({ venue_id }))),
    listed(resource_types),
    ...times.map(windowText),
  )
}
