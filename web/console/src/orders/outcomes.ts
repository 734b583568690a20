// What is left to happen after an act that moves money.

import { yuan } from '@shared/money'
import type { Schemas } from '@shared/routes'

import { when } from '@/core/format'
import { t } from '@/core/language'
import { done, type Outcome, pending } from '@/core/outcome'

export function refunding(fen: number): Outcome {
  if (fen === 0) return done()
  return pending(t(`A refund of ${yuan(fen)} has begun.`, `已发起退款 ${yuan(fen)}。`))
}

export function outcomeOf({
  due_fen,
  due_until,
  debt_fen,
  refund_pending_fen,
  refund_by_hand_fen,
  visit,
}: Schemas['Order']): Outcome {
  if (debt_fen > 0) return pending(t(`The customer owes ${yuan(debt_fen)}.`, `顾客尚欠 ${yuan(debt_fen)}。`))
  if (due_fen > 0 && due_until) {
    const [due, until] = [yuan(due_fen), when(due_until, visit?.time_zone)]
    return pending(
      t(`It lapses unless ${due} is paid by ${until}.`, `还需在 ${until} 前支付 ${due}，否则自动失效。`),
    )
  }
  if (refund_by_hand_fen > 0) {
    const cash = yuan(refund_by_hand_fen)
    return pending(
      t(
        `${cash} in all is not yet recorded as handed back. Pay what you have not, then record it under the order's refunds.`,
        `尚未登记的现金退款合计 ${cash}。请当面退还其中未退的部分，然后在订单的退款记录中登记。`,
      ),
    )
  }
  if (refund_pending_fen === 0) return done()
  const refund = yuan(refund_pending_fen)
  return pending(
    t(
      `${refund} has yet to reach the customer. See the order's refunds.`,
      `${refund} 尚未退到顾客账户，请在订单的退款记录中查看。`,
    ),
  )
}
