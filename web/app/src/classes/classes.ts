import { hasPassed } from '@/core/clock'
import { sentences } from '@/core/format'
import { t } from '@/core/language'
import { showOrder } from '@/core/navigation'
import { cancellationTerms } from '@/orders/cancellation'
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

export function leavingTerms({ if_cancelled: terms }: Schemas['Booking']): string {
  if (!terms) return t('You give up your place.', '您将放弃当前名额。')
  const [returned, lost] = [creditsOf(terms.credits_returned), creditsOf(terms.credits_forfeited)]
  const hasMoney = terms.fee_fen + terms.refund_fen > 0
  return sentences(
    t('You give up your seat.', '您将放弃该名额。'),
    terms.credits_returned > 0 && t(`You get ${returned} back.`, `退还 ${returned}。`),
    terms.credits_forfeited > 0 && t(`You lose ${lost}.`, `扣除 ${lost}，不予退还。`),
    hasMoney &&
      cancellationTerms({
        feeFen: terms.fee_fen,
        refundFen: terms.refund_fen,
        isCouponReturned: terms.coupon_returned || null,
      }),
    terms.counts_as_no_show && t('It counts as a missed class.', '将记一次爽约。'),
  )
}

/** A seat that costs money is only held until its order is paid. */
export function payIfPending({ state, order_id }: Schemas['Booking']): void {
  if (state === 'pending' && order_id) showOrder({ order_id })
}
