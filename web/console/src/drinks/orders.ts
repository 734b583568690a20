import { yuan } from '@shared/money'
import type { Schemas } from '@shared/routes'
import { ORDER_STATES } from '@shared/words'

import { can, type Scope, zoneOf } from '@/core/access'
import { atOnce, primary } from '@/core/acts'
import { api } from '@/core/api'
import { when } from '@/core/format'
import { t } from '@/core/language'
import { orderLink, tag, twoLines } from '@/parts/cells'
import type { Table } from '@/parts/table'

type DrinkOrder = Schemas['DrinkOrder']

function stateTag({ state }: DrinkOrder) {
  if (state === 'to_ship') return tag(['To bring', '待送达', 'warning'])
  return tag(state === 'to_receive' ? ['To collect', '待取货', 'primary'] : ORDER_STATES[state])
}

export function drinkTable(scope: Scope): Table<DrinkOrder> {
  function progress(order: DrinkOrder) {
    const by = when(order.hand_over_by, zoneOf(scope))
    return twoLines(
      stateTag(order),
      by && t(`Refunded unless handed over by ${by}`, `${by} 未交付将自动退款`),
    )
  }
  return {
    empty: t('No drinks are waiting.', '没有待送的酒水零食。'),
    columns: [
      [t('Goods', '商品'), (order) => order.goods],
      [t('Where', '位置'), (order) => orderLink(order.visit_id, order.resource_name)],
      [t('Ordered', '下单时间'), (order) => when(order.ordered_at, zoneOf(scope))],
      [t('State', '状态'), progress],
      [t('Amount', '金额'), (order) => yuan(order.amount_fen), 'number'],
    ],
    acts: ({ order_id, state }) => [
      state === 'to_ship' &&
        can('manage', scope) &&
        primary(atOnce(t('Deliver', '确认送达'), () => api.post('/api/admin/drinks/deliver', { order_id }))),
    ],
  }
}
