import { computed } from 'vue'

import { runs } from '@/brand/businesses'
import { api } from '@/core/api'
import { now } from '@/core/clock'
import { dotted, lasting, when } from '@/core/format'
import { say, t } from '@/core/language'
import { useLoad } from '@/core/load'
import { showOrder } from '@/core/navigation'
import { placeOrder } from '@/orders/placing'
import type { Phrase } from '@shared/language'
import type { Schemas } from '@shared/routes'
import { dateOf, millis } from '@shared/time'

export type Card = Schemas['Card']
type Product = Schemas['CardProduct']

const KINDS: Record<Schemas['CardKind'], Phrase> = {
  hours: ['Hour card', '小时卡'],
  day: ['Day ticket', '单日票'],
  month: ['Month card', '月卡'],
  quarter: ['Quarter card', '季卡'],
  year: ['Year card', '年卡'],
}

const DAY_MILLISECONDS = 86_400_000

export const daysOf = (days: number) => t(days === 1 ? '1 day' : `${days} days`, `${days} 天`)

function opensDoor({ kind, daily_minutes }: Product): boolean {
  return kind !== 'hours' && !daily_minutes
}

/** A venue's cards. `onOffer` leaves out those of a business that is off. */
export function useCardProducts(venueId: () => string | undefined) {
  const products = useLoad(async () => {
    const venue_id = venueId()
    return venue_id ? api.all('/api/card/products', { venue_id }) : []
  })
  const onOffer = computed(() =>
    (products.data ?? []).filter((product) => runs(opensDoor(product) ? 'classes' : 'visits')),
  )
  return { products, onOffer }
}

export function termsOf(product: Product): string {
  const { kind, minutes, valid_days, daily_minutes, daily_entries, freeze_days } = product
  return dotted(
    minutes ? lasting(minutes) : say(KINDS[kind]),
    valid_days && t(`good for ${daysOf(valid_days)}`, `${valid_days} 天有效`),
    opensDoor(product) && t('opens the street door', '可开大门'),
    daily_minutes && t(`${lasting(daily_minutes)} a day`, `每天 ${lasting(daily_minutes)}`),
    daily_entries && t(`entries a day: ${daily_entries}`, `每天可入场 ${daily_entries} 次`),
    freeze_days > 0 && t(`can be frozen for ${daysOf(freeze_days)}`, `可冻结 ${freeze_days} 天`),
  )
}

/** Its minutes or, for a period card, its days with today. A day ticket ends at an hour of its own. */
export function leftOf(card: Card): string {
  if (card.package) return t('One use', '可用 1 次')
  if (card.minutes_left != null)
    return t(`${lasting(card.minutes_left)} left`, `剩余 ${lasting(card.minutes_left)}`)
  if (card.product.kind === 'day') {
    const end = when(card.ends_at, card.time_zone)
    return t(`Good until ${end}`, `有效至 ${end}`)
  }
  // A frozen card's clock has stopped, and a renewal's has not started.
  const today = millis(dateOf(card.frozen?.start ?? now.value, card.time_zone))
  const days = (millis(card.last_day) - Math.max(today, millis(card.first_day))) / DAY_MILLISECONDS + 1
  return t(`${daysOf(days)} left`, `剩余 ${days} 天`)
}

export async function buy(venue_id: string, { product_id }: Product): Promise<void> {
  showOrder(await placeOrder('/api/card/buy', { venue_id, product_id }))
}
