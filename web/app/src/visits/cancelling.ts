import { hasPassed } from '@/core/clock'
import { lasting, when } from '@/core/format'
import { t } from '@/core/language'
import type { Schemas } from '@shared/routes'

export function cancellingTerms(visit: Schemas['Visit'], isPaid: boolean): string {
  const until = when(visit.free_cancel_until, visit.time_zone)
  if (!hasPassed(visit.free_cancel_until))
    return t(`Cancelling is free until ${until}.`, `${until} 前可免费取消。`)
  // Once it is paid, the deadline includes the minutes after paying.
  if (isPaid)
    return t(
      `Free cancellation ended at ${until}. If you cancel, you pay for the whole time.`,
      `免费取消已于 ${until} 截止，现在取消，场地费不予退还。`,
    )
  const grace = lasting(visit.free_cancel_after_paying_seconds / 60)
  return visit.free_cancel_after_paying_seconds > 0
    ? t(
        `Once you pay, cancelling is free only for ${grace}, if nobody has entered. After that, you pay for the whole time.`,
        `支付后仅 ${grace}内且无人进入时可免费取消，此后取消，场地费不予退还。`,
      )
    : t('If you cancel after paying, you pay for the whole time.', '支付后取消，场地费不予退还。')
}
