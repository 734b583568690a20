import { hourly } from '@/core/format'
import { t } from '@/core/language'
import { yuan } from '@shared/money'
import type { Schemas } from '@shared/routes'
import type { Words } from '@shared/words'

export function priceOf(pricing: Schemas['Pricing']): string {
  if (pricing.by === 'job') return yuan(pricing.price_fen)
  if (pricing.by === 'hour') return hourly(pricing.hourly_fen)
  const least = yuan(
    pricing.by === 'distance'
      ? pricing.base_fen
      : Math.min(...pricing.items.map(({ price_fen }) => price_fen)),
  )
  return t(`From ${least}`, `${least} 起`)
}

export function ratingOf(rating: string | number | null | undefined): string {
  return rating ? `★ ${Number(rating).toFixed(1)}` : ''
}

export const EXTRA_STATES: Words<Schemas['ExtraState']> = {
  proposed: ['Proposed', '待确认', 'warning'],
  paid: ['Paid', '已支付', 'success'],
  dropped: ['Dropped', '已取消', 'info'],
  expired: ['Expired', '已过期', 'info'],
}
