import { dotted, when } from '@/core/format'
import { named, say, t } from '@/core/language'
import { drinksStateOf } from '@/drinks/drinks'
import type { IconName } from '@/ui/icons'
import type { Got, Schemas } from '@shared/routes'
import { DEFAULT_ZONE } from '@shared/time'
import { ORDER_KINDS, ORDER_STATES, type Words } from '@shared/words'

export type Order = Schemas['Order']

export type OrderDetail = Got<'/api/order/detail'>

export const ORDER_ICONS: Record<Schemas['OrderKind'], IconName> = {
  visit: 'door',
  seat: 'gym',
  pass: 'coupon',
  job: 'service',
  mall: 'mall',
  top_up: 'wallet',
  share: 'partners',
  card: 'card',
}

export function titleOf(order: Order): string {
  if (order.visit) return order.visit.resource_name
  if (order.card) return order.card.product.name
  if (order.job) return named(order.job.category)
  if (order.kind === 'mall')
    return order.sub_orders.flatMap(({ lines }) => lines.map(({ name }) => name)).join(t(', ', '、'))
  return order.kind === 'top_up' ? say(ORDER_KINDS.top_up) : order.title
}

/** Enough to tell it from the user's other orders. */
export function nameOf(order: Order): string {
  return dotted(titleOf(order), when(order.visit?.start ?? order.created_at, zoneOf(order)))
}

/** In groups, to be read out to staff, whose search ignores spaces and case. */
export function numberOf({ order_id }: Order): string {
  return order_id.toUpperCase().replace(/.{4}(?=.)/g, '$& ')
}

export function stateOf(order: Order): Words<string>[string] {
  if (order.debt_fen > 0) return ['You owe', '待补缴', 'danger']
  if (order.job && order.state === 'paid') return ['Finding a worker', '待接单', 'primary']
  if (order.room && order.sub_orders[0]) return drinksStateOf(order.sub_orders[0].state)
  if (order.card?.frozen) return ['Frozen', '已冻结', 'warning']
  return ORDER_STATES[order.state]
}

/** A disputed charge for damage keeps nobody from booking, so the app must not say that it does. */
export function hasUndisputedDebt({ debt_fen, damage }: Order): boolean {
  return debt_fen > (damage?.state === 'disputed' ? damage.amount_fen : 0)
}

export function invoiceStateOf({ number }: { number?: string | null }): Words<string>[string] {
  return number ? ['Issued', '已开具', 'success'] : ['Asked for', '待开具', 'warning']
}

export function zoneOf(order: Order): string {
  return order.visit?.time_zone ?? order.job?.time_zone ?? DEFAULT_ZONE
}

export function allows({ allowed_actions }: Order, action: Schemas['OrderAction']): boolean {
  return allowed_actions.includes(action)
}
