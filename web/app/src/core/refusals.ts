import { ApiError } from '@shared/api'

export function isRefusal(error: unknown, ...reasons: string[]): boolean {
  return error instanceof ApiError && reasons.includes(error.reason)
}

/** No answer came, so nothing is known of the outcome. */
export function isUnanswered(error: unknown): boolean {
  return isRefusal(error, 'UNREACHABLE')
}

export function needsSignIn(error: unknown): boolean {
  return isRefusal(error, 'NOT_SIGNED_IN', 'SIGNED_OUT')
}
