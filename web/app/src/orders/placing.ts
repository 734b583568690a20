import { api } from '@/core/api'
import { requireCurrentAgreement } from '@/privacy/gate'
import type { Body, Posted, PostPath } from '@shared/routes'

/**
 * Posts a new order, booking or top-up, which needs agreement to the current terms. Whatever belongs to an order that
 * exists, such as its door, bill, extension or refund, must not come this way.
 */
export async function placeOrder<P extends PostPath>(path: P, input: Body<P>): Promise<Posted<P>> {
  await requireCurrentAgreement()
  return api.post(path, input)
}
