import { nullIfMissing } from '@shared/api'
import type { Schemas } from '@shared/routes'

import { can } from '@/core/access'
import { api } from '@/core/api'

/** A mall order is the platform's, so a merchant is led to its own shop's part of one. */
export async function orderPath({ order_id, scope }: Schemas['Case']): Promise<string | null> {
  if (!order_id) return null
  const whole = `/orders/${order_id}`
  if (!scope || scope.venue_id || can('administer')) return whole
  if (await api.get('/api/admin/order/detail', { order_id }).catch(nullIfMissing)) return whole
  for (const { shop_id } of await api.all('/api/admin/shop/list', { merchant_id: scope.merchant_id }))
    if (await api.get('/api/admin/shop-order/detail', { order_id, shop_id }).catch(nullIfMissing))
      return `/shop-orders/${order_id}/${shop_id}`
  return null
}
