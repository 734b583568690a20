// The cards that a merchant sells.

import type { Schemas } from '@shared/routes'
import { ElAlert } from 'element-plus'
import { h } from 'vue'

import { prepared, withEditor } from '@/core/acts'
import { api } from '@/core/api'
import { dotted, length, listed } from '@/core/format'
import { say, t } from '@/core/language'
import { choice, toggle } from '@/forms/choices'
import { section, tagged } from '@/forms/composites'
import { optional } from '@/forms/field'
import { days, money, scaled, text, whole } from '@/forms/inputs'
import { optionsOf } from '@/forms/options'
import { limitsField, venueOptions } from '@/venues/limits'
import { CARD_KINDS, PERIODS } from '@/words/offers'

type Period = keyof typeof PERIODS

/** The API tells these apart by which fields are set, which nobody could guess from a form. */
type Terms =
  | { use: 'hours'; minutes: number; valid_days: number; daily_minutes?: number }
  | { use: 'door'; kind: Period; daily_entries?: number }
  | { use: 'rooms'; kind: Period; daily_minutes: number }

/** A save keeps what it leaves out, so the fields of the other uses are emptied. */
const termsToSave = (terms: Terms) => ({
  kind: terms.use === 'hours' ? terms.use : terms.kind,
  minutes: terms.use === 'hours' ? terms.minutes : null,
  valid_days: terms.use === 'hours' ? terms.valid_days : null,
  daily_minutes: (terms.use !== 'door' && terms.daily_minutes) || null,
  daily_entries: (terms.use === 'door' && terms.daily_entries) || null,
})

function useOf({ kind, daily_minutes }: Schemas['CardProduct']): Terms['use'] {
  if (kind === 'hours') return 'hours'
  return daily_minutes == null ? 'door' : 'rooms'
}

export function cardTerms(product: Schemas['CardProduct']) {
  const { kind, minutes, valid_days, daily_minutes, daily_entries, freeze_days } = product
  return dotted(
    say(CARD_KINDS[kind]),
    minutes && length(minutes),
    valid_days && t(`${valid_days} days`, `${valid_days} 天有效`),
    useOf(product) === 'door' && t('Opens the street door', '可开大门'),
    daily_minutes && t(`${length(daily_minutes)} a day`, `每天${length(daily_minutes)}`),
    daily_entries && t(`Entries a day: ${daily_entries}`, `每天 ${daily_entries} 次`),
    freeze_days && t(`Freezes for ${freeze_days} days`, `可冻结 ${freeze_days} 天`),
  )
}

function termsField() {
  const hours = (label: string, max: number) => scaled(label, 60, { min: 0.25, max, unit: t('h', '小时') })
  const kind = choice(t('Lasts', '卡种'), optionsOf(PERIODS))
  const daily = hours(t('Most in a day', '每天最多抵扣'), 24)
  return tagged<Terms, 'use'>(t('What it is for', '用途'), 'use', {
    hours: [
      t('Prepaid hours', '小时卡：预存时长'),
      {
        minutes: hours(t('Hours', '总时长'), 10_000),
        valid_days: days(t('Good for', '有效期'), { min: 1 }),
        daily_minutes: optional(daily),
      },
    ],
    door: [
      t('Coming in by the street door, for a period', '期限卡：开大门（健身房）'),
      { kind, daily_entries: optional(whole(t('Entries a day', '每天可进门次数'), { min: 1 })) },
    ],
    rooms: [t('Some hours each day, for a period', '期限卡：每天抵扣时长'), { kind, daily_minutes: daily }],
  })
}

function doorWarning(chosen: Schemas['Venue'][]) {
  const names = listed(chosen.filter((venue) => venue.street_doors.length === 0).map(({ name }) => name))
  const title = t(
    `No street door at ${names}, so this card opens nothing there. Choose another venue, or add the door under Devices.`,
    `「${names}」没有大门门锁，此卡在该门店无法开门。请改选门店，或在“设备”中添加大门。`,
  )
  return names ? h(ElAlert, { type: 'warning', title, closable: false, showIcon: true }) : null
}

type Seller = { venue_id: string; merchant_id: string }

export function editCard(label: string, venue: Seller, product?: Schemas['EditableCardProduct']) {
  return prepared(label, async () => {
    const venues = await Promise.all(
      venueOptions(venue.merchant_id).map(({ value }) =>
        api.get('/api/admin/venue/detail', { venue_id: value }),
      ),
    )
    return cardEditor(label, venue, venues, product)
  })
}

function cardEditor(
  label: string,
  venue: Seller,
  venues: Schemas['Venue'][],
  product?: Schemas['EditableCardProduct'],
) {
  const { merchant_id, venue_id } = venue
  const kind = product && product.kind !== 'hours' ? product.kind : 'month'
  return withEditor(label, {
    wide: true,
    note: product && t('Cards that are sold keep their terms.', '修改不影响已售出的卡。'),
    fields: {
      name: text(t('Name', '名称')),
      price_fen: money(t('Price', '价格'), { min: 1 }),
      terms: termsField(),
      freeze_days: days(t('Holder can freeze it for', '可自助冻结'), { max: 365 }),
      on_sale: toggle(t('On sale', '上架')),
      limits: section(t('Where and when', '使用范围'), limitsField(merchant_id)),
    },
    initial: product
      ? { ...product, terms: { ...product, kind, use: useOf(product) } }
      : { freeze_days: 0, on_sale: true, limits: { venue_ids: [venue_id] } },
    aside: (values) =>
      values?.terms.use === 'door' &&
      doorWarning(venues.filter(({ venue_id }) => values.limits.venue_ids?.includes(venue_id))),
    submit({ terms, limits: { venue_ids = [], resource_types = [], times }, ...given }, { revision }) {
      return api.post('/api/admin/card/save-product', {
        ...given,
        ...termsToSave(terms),
        limits: { venue_ids, resource_types, times },
        merchant_id,
        product_id: product?.product_id,
        revision,
      })
    },
  })
}
