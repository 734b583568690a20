import type { Schemas } from '@shared/routes'

import { can, reach } from '@/core/access'
import { withForm } from '@/core/acts'
import { api } from '@/core/api'
import { t } from '@/core/language'
import { sells } from '@/core/platform'
import { choice, choices, toggle } from '@/forms/choices'
import { optionsOf } from '@/forms/options'

import { askAboutAffected } from './closures'
import { resourceOptions } from './options'

function partOptions() {
  const parts = optionsOf<Schemas['VenuePart']>({
    hours: ['Hours', '营业时间'],
    prices: ['Prices', '价格'],
    policy: ['Policy', '经营规则'],
    speech: ['What speakers say', '播报内容'],
    class_rules: ['Booking rules for classes', '课程预约规则'],
    house_rules: ['House rules', '入店须知'],
  })
  const isForAll = (part: string) => part === 'hours' || part === 'house_rules'
  return parts.filter(({ value }) => isForAll(value) || sells(value === 'class_rules' ? 'classes' : 'visits'))
}

/** Null if there is no other venue. */
export function copyVenue(venue_id: string) {
  const others = reach.value.venues
    .filter((venue) => venue.venue_id !== venue_id && can('manage', venue))
    .map((venue) => ({ value: venue.venue_id, label: venue.name }))
  if (others.length === 0) return null
  const parts = partOptions()
  return withForm(t('Copy from another venue', '从其他门店复制'), {
    note: t(
      "They replace this venue's. Orders that exist keep their terms.",
      '将覆盖本店的相应设置，不影响已有订单。',
    ),
    fields: {
      from_venue_id: choice(t('Copy from', '来源门店'), others, { wide: true }),
      parts: choices(t('Settings', '复制内容'), parts),
    },
    initial: { parts: parts.map(({ value }) => value) },
    async submit(given) {
      const { hours } = await api.get('/api/admin/venue/detail', { venue_id: given.from_venue_id })
      const affected = given.parts.includes('hours')
        ? await askAboutAffected(venue_id, { type: 'hours', hours })
        : undefined
      return api.post('/api/admin/venue/copy', { ...given, venue_id, affected })
    },
  })
}

export function copyResource({ venue_id, resource_id, name }: Schemas['Resource']) {
  const others = async () => (await resourceOptions(venue_id)).filter(({ value }) => value !== resource_id)
  return withForm(t('Copy to others', '复制到其他'), {
    note: t(
      `They get the type, size, price factor and policy of ${name}.`,
      `将「${name}」的类型、人数、价格系数和规则复制给所选包厢/球桌。`,
    ),
    fields: {
      resource_ids: choices(t('Rooms or tables', '包厢/球桌'), others),
      with_photos: toggle(t('Its photos too', '同时复制照片')),
    },
    submit: (given) => api.post('/api/admin/resource/copy', { ...given, from_resource_id: resource_id }),
  })
}
