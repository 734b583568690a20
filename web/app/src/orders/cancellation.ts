import { lasting, sentences } from '@/core/format'
import { t } from '@/core/language'
import { yuan } from '@shared/money'

interface Cancellation {
  feeFen: number
  refundFen: number
  /** Null if no coupon was used. */
  isCouponReturned?: boolean | null
  /** Of cards and vouchers. */
  minutesReturned?: number
  minutesKept?: number
}

export function refundRoute(): string {
  return t('The money goes back the way that you paid it.', '款项将原路退回。')
}

/** What cancelling keeps, and what it gives back. */
export function cancellationTerms(cancellation: Cancellation): string {
  const { feeFen, refundFen, isCouponReturned, minutesReturned = 0, minutesKept = 0 } = cancellation
  const [returned, kept] = [lasting(minutesReturned), lasting(minutesKept)]
  const [fee, refund] = [yuan(feeFen), yuan(refundFen)]
  return sentences(
    feeFen > 0 && t(`Cancelling now costs ${fee}.`, `现在取消将扣除 ${fee}。`),
    minutesKept > 0 && t(`You lose ${kept} of your card or voucher.`, `卡券将被扣除 ${kept}，不予退回。`),
    feeFen === 0 && minutesKept === 0 && t('Cancelling now is free.', '现在可免费取消。'),
    minutesReturned > 0 &&
      t(
        `The ${returned} that you prepaid is returned. A card gets its time back. A voucher goes back to where you bought it or, if it cannot, is kept in My cards.`,
        `已抵扣的 ${returned}将退回：用会员卡的，时长退回卡内；用团购券的，券退回购买平台，无法退回时存入「我的卡」。`,
      ),
    refundFen > 0 && t(`${refund} is refunded.`, `退还 ${refund}。`),
    refundFen === 0 && feeFen > 0 && t('Nothing is refunded.', '没有款项退还。'),
    isCouponReturned === true && t('Your coupon comes back.', '优惠券将退回。'),
    isCouponReturned === false && t('Your coupon does not come back.', '优惠券不予退回。'),
    refundFen > 0 && refundRoute(),
  )
}
