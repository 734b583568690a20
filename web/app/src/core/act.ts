import { explain, feedback, showFault, tell } from '@/core/feedback'
import { refreshScreen } from '@/core/load'
import { go } from '@/core/navigation'
import { isRefusal, isUnanswered } from '@/core/refusals'
import { ApiError } from '@shared/api'

/** Refusals that another screen puts right. */
const REMEDIES: Record<string, string> = {
  NOT_SIGNED_IN: 'sign-in',
  SIGNED_OUT: 'sign-in',
  NOT_VERIFIED: 'real-name',
  CHANNEL_UNAVAILABLE: 'settings',
  NO_ADDRESS: 'addresses',
  DEBT_UNPAID: 'orders?show=unpaid',
  TOO_MANY_HOLDS: 'orders?show=unpaid',
}

/** Does what the user asked for, says why if it fails, and brings the screen up to date either way. */
export async function perform(act: () => unknown): Promise<void> {
  showFault()
  try {
    await act()
  } catch (error) {
    // Trying again will not help, so this one must not slip by.
    if (isRefusal(error, 'BANNED')) feedback.notice = explain(error)
    else tell(explain(error))
    if (error instanceof ApiError) showFault(error.fault)
    const remedy = error instanceof ApiError && REMEDIES[error.reason]
    if (remedy) return go(remedy)
    // Refreshing would fail too, and keep the button busy meanwhile.
    if (isUnanswered(error)) return
  }
  await refreshScreen()
}
