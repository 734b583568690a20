// How a card that someone holds is shown.

import { yuan } from '@shared/money'
import type { Schemas } from '@shared/routes'

import { can } from '@/core/access'
import { day, dotted, length, when } from '@/core/format'
import { t } from '@/core/language'
import { orderLink, twoLines } from '@/parts/cells'
import type { Fact } from '@/parts/FactList.vue'
import type { Table } from '@/parts/table'
import { limitsText, windowText } from '@/venues/limits'

import { freezeCard, takeCardBack } from './acts'
import { cardTerms } from './products'

type Card = Schemas['Card']

const termsOf = (card: Card) =>
  card.package
    ? dotted(card.package.name, windowText(card.package))
    : dotted(cardTerms(card.product), limitsText(card.product.limits))

function timeLeft({ minutes_left, held_minutes }: Card) {
  const held = held_minutes > 0 && length(held_minutes)
  return dotted(
    minutes_left != null && length(minutes_left),
    held && t(`${held} in bookings`, `预订占用${held}`),
  )
}

function life({ first_day, last_day, frozen, time_zone }: Card) {
  const thaw = frozen && when(frozen.end, time_zone)
  return twoLines(
    `${day(first_day)} – ${day(last_day)}`,
    thaw && t(`Frozen until ${thaw}`, `已冻结，至 ${thaw}`),
  )
}

const refundOf = ({ refund_fen }: Card) => refund_fen != null && yuan(refund_fen)

export const cardFacts = (card: Card): Fact[] => [
  [t('Terms', '使用规则'), termsOf(card)],
  [t('Good for', '有效期'), card.state !== 'unpaid' && life(card)],
  [t('Left', '剩余'), card.state === 'active' && timeLeft(card)],
  [t('Refund if taken back', '退卡可退'), refundOf(card)],
]

export const cardTable = (venue_id: string): Table<Card> => ({
  empty: '',
  columns: [
    [t('Card', '会员卡'), (card) => twoLines(orderLink(card.card_id, card.product.name), termsOf(card))],
    [t('Left', '剩余'), timeLeft],
    [t('Good for', '有效期'), life],
    [t('Refund if taken back', '退卡可退'), refundOf, 'number'],
  ],
  acts: (card) => (can('manage', { venue_id }) ? [freezeCard(venue_id, card), takeCardBack(card)] : []),
})
