import { hasPassed } from '@/core/clock'
import { lasting, when } from '@/core/format'
import { t } from '@/core/language'
import type { Schemas } from '@shared/routes'

function lateTerms(visit: Schemas['Visit']): string {
  const grace = lasting(visit.free_cancel_after_paying_seconds / 60)
  return t(
    `Cancelling is free only within ${grace} of paying, if nobody has entered. After that, you pay for the whole time.`,
    `仅支付后 ${grace}内且无人进入时可免费取消，此后取消，场地费不予退还。`,
  )
}

export function cancellingTerms(visit: Schemas['Visit']): string {
  const until = when(visit.free_cancel_until, visit.time_zone)
  return hasPassed(visit.free_cancel_until)
    ? lateTerms(visit)
    : t(`Cancelling is free until ${until}.`, `${until} 前可免费取消。`)
}
