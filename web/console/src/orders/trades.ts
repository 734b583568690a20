// The parts of a payment that settled in sellers' own accounts.

import { yuan } from '@shared/money'
import type { Schemas } from '@shared/routes'

import { scopeName } from '@/core/access'
import { dotted, when } from '@/core/format'
import { say, t } from '@/core/language'
import { eachOnALine, tag, twoLines } from '@/parts/cells'
import type { Table } from '@/parts/table'
import { MOVEMENT_KINDS, MOVEMENT_STATES } from '@/words/collection'

export function tradeTable(zone: string): Table<Schemas['TradeRecord']> {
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
        ({ movements }) => eachOnALine(movements.map(movement)) || t('None', '暂无'),
      ],
      [t('Amount', '金额'), (trade) => yuan(trade.amount_fen), 'number'],
    ],
  }
}
