import { sentences } from '@/core/format'
import { t } from '@/core/language'
import { yuan } from '@shared/money'

interface Cancellation {
  feeFen: number
  refundFen: number
  /** Null if no coupon was used. */
  isCouponReturned?: boolean | null
}

export function refundRoute(): string {
  return t('The money goes back the way that you paid it.', '款项将原路退回。')
}

/** What cancelling keeps, and what it gives back. */
export function cancellationTerms({ feeFen, refundFen, isCouponReturned }: Cancellation): string {
  const [fee, refund] = [yuan(feeFen), yuan(refundFen)]
  return sentences(
    feeFen > 0
      ? t(`Cancelling now costs ${fee}.`, `现在取消将扣除 ${fee}。`)
      : t('Cancelling now is free.', '现在可免费取消。'),
    refundFen > 0 && t(`${refund} is refunded.`, `退还 ${refund}。`),
    refundFen === 0 && feeFen > 0 && t('Nothing is refunded.', '没有款项退还。'),
    isCouponReturned === true && t('Your coupon comes back.', '优惠券将退回。'),
    isCouponReturned === false && t('Your coupon does not come back.', '优惠券不予退回。'),
    refundFen > 0 && refundRoute(),
  )
}
