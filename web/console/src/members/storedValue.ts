// What staff do to a member's balance.

import { yuan } from '@shared/money'
import type { Schemas } from '@shared/routes'
import { h } from 'vue'

import { orAskOwner } from '@/approvals/ask'
import { prepared, withForm } from '@/core/acts'
import { api } from '@/core/api'
import { listed } from '@/core/format'
import { t } from '@/core/language'
import { done } from '@/core/outcome'
import { choice } from '@/forms/choices'
import { type Field, optional } from '@/forms/field'
import { money } from '@/forms/inputs'
import { optionsOf } from '@/forms/options'
import { reason } from '@/forms/reason'
import FactList, { type Fact } from '@/parts/FactList.vue'

import { confirmIfNew, type Payer } from './payers'

type Member = Schemas['MemberRecord']

const newBalance = ({ balance_fen }: Schemas['MemberBalance']) =>
  done(t(`The balance is now ${yuan(balance_fen)}.`, `当前余额 ${yuan(balance_fen)}。`))

/** Only to tell the member before they pay. The server works out the bonus that is given. */
function bonusFacts(bonuses: Schemas['TopUpBonus'][], amount_fen?: number): Fact[] {
  const reached = bonuses.filter(({ from_fen }) => from_fen <= (amount_fen ?? 0))
  const earned = Math.max(0, ...reached.map(({ bonus_fen }) => bonus_fen))
  const offers = bonuses.map(({ from_fen, bonus_fen }) =>
    t(`${yuan(bonus_fen)} from ${yuan(from_fen)}`, `充 ${yuan(from_fen)} 送 ${yuan(bonus_fen)}`),
  )
  return [
    [t('Bonuses', '充值赠送'), listed(offers) || t('None', '无')],
    [t('This one earns', '本次赠送'), !!amount_fen && bonuses.length > 0 && h('strong', yuan(earned))],
  ]
}

export function topUp(venue_id: string, payer: Field<Payer>) {
  return prepared(t('Top up for cash', '现金充值'), async (label) => {
    const { top_up_bonuses = [] } = await api.get('/api/admin/merchant/settings', { venue_id })
    return withForm(label, {
      fields: { payer, amount_fen: money(t('Amount', '金额'), { min: 1, wide: true }) },
      aside: (given) => h(FactList, { facts: bonusFacts(top_up_bonuses, given?.amount_fen) }),
      confirm: ({ amount_fen }) => t(`Take ${yuan(amount_fen)} in cash`, `现金收款 ${yuan(amount_fen)}`),
      async submit({ payer, amount_fen }) {
        await confirmIfNew(venue_id, payer)
        return api.post('/api/admin/member/top-up', { ...payer, amount_fen, venue_id }).then(newBalance)
      },
    })
  })
}

export function adjust(venue_id: string, { user_id }: Member) {
  const ways = optionsOf({ raise: ['Add', '增加'], lower: ['Take off', '扣减'] })
  return withForm(t('Adjust', '调整余额'), {
    note: t('No money changes hands. The member is told.', '不涉及收付款。会员会收到通知。'),
    fields: {
      way: choice(t('Change', '调整方式'), ways, { wide: true }),
      paid_fen: optional(money(t('Paid balance', '本金'))),
      bonus_fen: optional(money(t('Bonus', '赠送余额'))),
      reason: reason([t('Making amends', '补偿'), t('Correcting a mistake', '更正错误')]),
    },
    initial: { way: 'raise' },
    submit({ way, paid_fen = 0, bonus_fen = 0, reason }) {
      const sign = way === 'raise' ? 1 : -1
      const change = {
        venue_id,
        user_id,
        paid_change_fen: sign * paid_fen,
        bonus_change_fen: sign * bonus_fen,
      }
      return api
        .post('/api/admin/member/adjust', { ...change, reason })
        .then(newBalance, orAskOwner({ type: 'adjust', ...change }, reason))
    },
  })
}

export function payBack(venue_id: string, { user_id, balance_fen, bonus_fen, most_pay_back_fen }: Member) {
  if (most_pay_back_fen <= 0) return null
  const spent = yuan(balance_fen - bonus_fen - most_pay_back_fen)
  const deduct = t(
    ` ${spent} of bonus was spent, and comes out of the balance.`,
    `已使用的赠送金额 ${spent} 将从余额中扣除。`,
  )
  const forfeit = t(
    ` The whole bonus of ${yuan(bonus_fen)} is forfeited.`,
    `赠送余额 ${yuan(bonus_fen)} 将全部作废。`,
  )
  return withForm(t('Pay back', '退还余额'), {
    note:
      t('Record it first, and then hand the money back yourself.', '请先在此登记，再自行把钱退给会员。') +
      (bonus_fen > 0 ? forfeit : '') +
      (most_pay_back_fen < balance_fen - bonus_fen ? deduct : ''),
    fields: {
      amount_fen: money(t('Amount', '金额'), {
        min: 1,
        max: most_pay_back_fen,
        hint: t(`At most ${yuan(most_pay_back_fen)}`, `最多可退 ${yuan(most_pay_back_fen)}`),
      }),
      reason: reason([t('The customer asked', '顾客要求')]),
    },
    confirm: ({ amount_fen }) => t(`Pay back ${yuan(amount_fen)}`, `退还 ${yuan(amount_fen)}`),
    submit({ amount_fen, reason }) {
      const payment = { venue_id, user_id, amount_fen }
      return api
        .post('/api/admin/member/pay-back', { ...payment, reason })
        .then(newBalance, orAskOwner({ type: 'pay_back', ...payment }, reason))
    },
  })
}
