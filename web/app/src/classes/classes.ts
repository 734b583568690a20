import { hasPassed } from '@/core/clock'
import { t } from '@/core/language'
import { showOrder } from '@/core/navigation'
import { yuan } from '@shared/money'
import type { Schemas } from '@shared/routes'
import { BOOKING_STATES, type Words } from '@shared/words'

export function costOf({
  credits,
  price_fen,
}: {
  credits?: number | null
  price_fen?: number | null
}): string {
  const ways = [credits && creditsOf(credits), price_fen && yuan(price_fen)].filter(Boolean)
  return ways.join(t(' or ', ' 或 ')) || t('Free', '免费')
}

export function creditsOf(count: number): string {
  return t(count === 1 ? '1 credit' : `${count} credits`, `${count} 次`)
}

export function seatsOf(lesson: Schemas['Class']): Words<string>[string] {
  const left = lesson.capacity - lesson.booked
  if (lesson.state !== 'scheduled') return ['Cancelled', '已取消', 'info']
  if (hasPassed(lesson.booking_closes_at)) return ['Closed', '已截止', 'info']
  return left > 0 ? [`${left} left`, `余 ${left}`, 'success'] : ['Full', '已满', 'warning']
}

export function standingOf(booking: Schemas['Booking']): Words<string>[string] {
  return booking.state === 'waiting' && booking.offer_until
    ? ['A seat is yours to take', '有空位待确认', 'success']
    : BOOKING_STATES[booking.state]
}

/** A seat that costs money is only held until its order is paid. */
export function payIfPending({ state, order_id }: Schemas['Booking']): void {
  if (state === 'pending' && order_id) showOrder({ order_id })
}
