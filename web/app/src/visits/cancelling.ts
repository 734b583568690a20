import { hasPassed } from '@/core/clock'
import { lasting, sentences, when } from '@/core/format'
import { t } from '@/core/language'
import type { Schemas } from '@shared/routes'

export function cancellingTerms(visit: Schemas['Visit'], isPaid: boolean): string {
  const until = when(visit.free_cancel_until, visit.time_zone)
  if (!hasPassed(visit.free_cancel_until))
    return t(`Cancelling is free until ${until}.`, `${until} 前可免费取消。`)
  // Once it is paid, the deadline includes the minutes after paying.
  const graceSeconds = isPaid ? 0 : visit.free_cancel_after_paying_seconds
  const grace = lasting(graceSeconds / 60)
  return sentences(
    t(`Free cancellation ended at ${until}.`, `免费取消已于 ${until} 截止。`),
    graceSeconds > 0
      ? t(
          `You can still cancel free within ${grace} of paying, if nobody has entered. After that, you pay for the whole time.`,
          `支付后 ${grace}内且无人进入时仍可免费取消，此后取消，场地费不予退还。`,
        )
      : t('If you cancel a paid order, you pay for the whole time.', '已支付的订单取消后，场地费不予退还。'),
  )
}
