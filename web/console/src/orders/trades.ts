// The parts of a payment that settled in sellers' own accounts.

import { yuan } from '@shared/money'
import type { Schemas } from '@shared/routes'

import { scopeName, zoneOf } from '@/core/access'
import { dotted, when } from '@/core/format'
import { say, t } from '@/core/language'
import { eachOnALine, tag, twoLines } from '@/parts/cells'
import type { Table } from '@/parts/table'
import { MOVEMENT_KINDS, MOVEMENT_STATES } from '@/words/collection'

/** Goods and jobs have an after-sales window, which the sharing waits for. */
function stillToCome(order: Schemas['OrderRecord'], { merchant_id, movements }: Schemas['TradeRecord']) {
  const isKept = order.job
    ? order.kept_fen > 0
    : order.sub_orders.some((part) => part.merchant_id === merchant_id && part.kept_fen > 0)
  if (!isKept || movements.some(({ kind }) => kind === 'share' || kind === 'release')) return []
  return [
    t(
      'Once the order is completed and its after-sales window has closed, any commission is shared automatically and the rest is released to the seller.',
      '订单完成且售后期结束后，平台佣金（如有）将自动分账，其余款项解冻给商户。',
    ),
  ]
}

export function tradeTable(order: Schemas['OrderRecord']): Table<Schemas['TradeRecord']> {
  const zone = zoneOf(order.scope)
  const movement = ({ kind, amount_fen, state, since, number }: Schemas['Movement']) =>
    twoLines(
      [say(MOVEMENT_KINDS[kind]), amount_fen > 0 && ` ${yuan(amount_fen)}`, ' ', tag(MOVEMENT_STATES[state])],
      dotted(when(since, zone), number),
    )
  return {
    empty: '',
    columns: [
      [t('Seller', '收款商户'), (trade) => twoLines(scopeName(trade), trade.sub_merchant_id)],
      [t('Merchant order number', '商户订单号'), (trade) => trade.number],
      [
        t('Shares and subsidies', '分账与补差'),
        (trade) =>
          eachOnALine([...trade.movements.map(movement), ...stillToCome(order, trade)]) || t('None', '暂无'),
      ],
      [t('Amount', '金额'), (trade) => yuan(trade.amount_fen), 'number'],
    ],
  }
}
