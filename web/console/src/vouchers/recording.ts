// Vouchers that staff have redeemed in the platform's own app.

import type { Schemas } from '@shared/routes'

import { scopeName } from '@/core/access'
import { danger, withForm } from '@/core/acts'
import { api } from '@/core/api'
import { dotted } from '@/core/format'
import { say, t } from '@/core/language'
import { done, failed, pending } from '@/core/outcome'
import { choice } from '@/forms/choices'
import { text } from '@/forms/inputs'
import { reason } from '@/forms/reason'
import { confirmIfNew, payerByPhone } from '@/members/payers'
import { REDEMPTION_STATES, SOURCES } from '@/words/offers'

function voucherFields(venue_id: string, suits: (deal: Schemas['EditableDeal']) => boolean = () => true) {
  async function deals() {
    const all = await api.all('/api/admin/voucher/deals', { venue_id })
    return all
      .filter((deal) => deal.is_active && suits(deal))
      .map(({ deal_id, source, name }) => ({ value: deal_id, label: dotted(say(SOURCES[source]), name) }))
  }
  return {
    deal_id: choice(t('Deal', '团购'), deals, { wide: true }),
    code: text(t('Code', '券码'), {
      wide: true,
      hint: t('So that it cannot be recorded twice', '用于防止重复登记'),
    }),
  }
}

function outcomeOf({ state, refusal }: Schemas['Redemption']) {
  if (refusal) return failed(refusal)
  const words = say(REDEMPTION_STATES[state])
  return state === 'redeemed' ? done(words) : pending(words)
}

const titleAt = (venue_id: string) => dotted(t('Record a voucher', '登记团购券'), scopeName({ venue_id }))

export function recordVoucher(venue_id: string) {
  return withForm(t('Record a voucher', '登记团购券'), {
    title: titleAt(venue_id),
    note: t(
      "Redeem it in the platform's own app first. What it buys then goes into the customer's account. For a booking that exists, record it on that order.",
      '请先在美团或抖音的商家端核销，再在此登记，兑换内容将存入顾客账户。已有预订的，请在该订单中登记。',
    ),
    fields: { payer: payerByPhone(venue_id), ...voucherFields(venue_id) },
    async submit({ payer, ...given }) {
      await confirmIfNew(venue_id, payer)
      return api.post('/api/admin/voucher/record', { ...given, ...payer, venue_id }).then(outcomeOf)
    },
  })
}

export function recordForVisit(venue_id: string, order_id: string) {
  return withForm(t('Record a voucher', '登记团购券'), {
    title: titleAt(venue_id),
    note: t(
      "Redeem it in the platform's own app first. It then pays for this visit.",
      '请先在美团或抖音的商家端核销，再在此登记，用于抵扣本单。',
    ),
    fields: voucherFields(venue_id, (deal) => !deal.pass_product_id),
    submit: (given) =>
      api.post('/api/admin/voucher/record', { ...given, venue_id, order_id }).then(outcomeOf),
  })
}

/** A row does not say whether its card has been used. If it has, the server refuses. */
export function undoRecord(venue_id: string, redemption: Schemas['Redemption']) {
  const { redemption_id, way, state, deal, code_ending } = redemption
  if (way !== 'staff' || state !== 'redeemed') return null
  return danger(
    withForm(t('Undo the record', '撤销登记'), {
      note: t(
        `The unused card or credit from ${deal} (…${code_ending}) is taken back, and no money is paid. If you redeemed it in the platform's app, undo it there too.`,
        `将收回「${deal}」（尾号 ${code_ending}）兑换且尚未使用的卡券，不退款。如已在商家端核销，请同时在商家端撤销。`,
      ),
      fields: { reason: reason([t('Recorded by mistake', '登记有误'), t('The customer asked', '顾客要求')]) },
      submit: (given) => api.post('/api/admin/voucher/undo', { ...given, venue_id, redemption_id }),
    }),
  )
}
