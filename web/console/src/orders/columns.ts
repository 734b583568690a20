import { yuan } from '@shared/money'
import type { Schemas } from '@shared/routes'
import { ORDER_KINDS, ORDER_STATES } from '@shared/words'

import { dotted, period, shortNumber, when } from '@/core/format'
import { say, t } from '@/core/language'
import { customerLink, orderLink, tag, twoLines } from '@/parts/cells'
import type { Column } from '@/parts/table'

type Order = Schemas['Order']

export function orderTitle(order: Order): string {
  return order.visit?.resource_name ?? (order.job ? say(order.job.category) : order.title)
}

export function orderTime({ visit, job, created_at }: Order): string {
  if (visit) return period({ start: visit.start, end: visit.ended_at ?? visit.end }, visit.time_zone)
  return job?.slot ? period(job.slot.time, job.time_zone) : when(created_at, job?.time_zone)
}

/** Whoever staff booked for is nobody's customer until they take the order up. */
export function customerOf({ customer_id, is_taken_up }: Order) {
  return is_taken_up ? customerLink(customer_id) : t('Booked by staff', '员工代订')
}

export function amountDue({ due_fen, due_until, visit, job }: Order): string {
  if (due_fen === 0) return ''
  const until = when(due_until, (visit ?? job)?.time_zone)
  return dotted(yuan(due_fen), until && t(`until ${until}`, `${until} 前`))
}

export function orderColumns(): Column<Order>[] {
  const owing = ({ debt_fen }: Order) => debt_fen > 0 && t(`Owes ${yuan(debt_fen)}`, `欠款 ${yuan(debt_fen)}`)
  return [
    [
      t('Order', '订单'),
      (order) =>
        twoLines(
          orderLink(order.order_id, orderTitle(order)),
          dotted(say(ORDER_KINDS[order.kind]), shortNumber(order.order_id)),
        ),
    ],
    [t('Time', '时间'), orderTime],
    [t('State', '状态'), (order) => tag(ORDER_STATES[order.state])],
    [t('Fee', '费用'), (order) => twoLines(yuan(order.fee_fen), owing(order)), 'number'],
  ]
}
