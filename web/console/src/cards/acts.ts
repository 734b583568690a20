// What staff do with members' cards.

import { ApiError } from '@shared/api'
import { yuan } from '@shared/money'
import type { Schemas } from '@shared/routes'

import { orAskOwner } from '@/approvals/ask'
import { danger, prepared, withForm, withReason } from '@/core/acts'
import { api } from '@/core/api'
import { day, dotted } from '@/core/format'
import { t } from '@/core/language'
import { done } from '@/core/outcome'
import { choice } from '@/forms/choices'
import type { Field } from '@/forms/field'
import { confirmIfNew, type Payer } from '@/members/payers'
import { outcomeOf } from '@/orders/outcomes'

type Card = Schemas['Card']

export const isSoldAt = ({ on_sale, limits: { venue_ids = [] } }: Schemas['CardProduct'], venue_id: string) =>
  on_sale && (venue_ids.length === 0 || venue_ids.includes(venue_id))

function sold({ card }: Schemas['Order']) {
  const until = card && day(card.last_day)
  return until ? done(t(`The card is theirs, until ${until}.`, `已开卡，有效期至 ${until}。`)) : done()
}

export function sellCard(venue_id: string, payer: Field<Payer>, product_id?: string) {
  return prepared(t('Sell a card for cash', '现金售卡'), async (label) => {
    const all = await api.all('/api/admin/card/products', { venue_id })
    const products = all.filter((product) => isSoldAt(product, venue_id))
    if (products.length === 0)
      throw new ApiError('NOT_FOUND', t('No card is on sale at this venue.', '本门店没有在售的会员卡。'))
    const priceOf = (id: string) => products.find((product) => product.product_id === id)?.price_fen ?? 0
    const options = products.map((product) => ({
      value: product.product_id,
      label: dotted(product.name, yuan(product.price_fen)),
    }))
    return withForm(label, {
      fields: { payer, product_id: choice(t('Card', '会员卡'), options, { wide: true }) },
      initial: { product_id },
      confirm({ product_id }) {
        const price = yuan(priceOf(product_id))
        return t(`Take ${price} in cash`, `现金收款 ${price}`)
      },
      async submit({ payer, product_id }) {
        await confirmIfNew(venue_id, payer)
        const sale = { ...payer, venue_id, product_id, expected_fen: priceOf(product_id) }
        return api.post('/api/admin/card/sell', sale).then(sold)
      },
    })
  })
}

export function freezeCard(venue_id: string, { card_id, state, frozen }: Card) {
  if (state !== 'active') return null
  return withReason(
    frozen ? t('Thaw', '解冻') : t('Freeze', '冻结'),
    t(
      'A frozen card cannot be used, and gains each whole day that it is frozen.',
      '冻结期间不能使用，有效期按冻结的整天数顺延。',
    ),
    (reason) => api.post('/api/admin/card/freeze', { venue_id, card_id, frozen: !frozen, reason }),
  )
}

export function takeCardBack({ card_id: order_id, product: { name }, refund_fen }: Card) {
  if (refund_fen == null) return null
  const refund = yuan(refund_fen)
  return danger(
    withReason(
      t('Take back', '退卡'),
      t(
        `${name} ends now, and ${refund} is refunded for what is left. Whatever was not paid through WeChat or a balance is paid back in cash. That includes a card from a voucher, and the voucher stays redeemed. If one was recorded by mistake, use Vouchers › Redemptions › Undo the record instead.`,
        `「${name}」将立即作废，按剩余部分退款 ${refund}。未通过微信或余额支付的部分以现金退还：团购券兑换的卡也退现金，且券仍为已核销。如属登记有误，请改用“团购券 › 核销记录 › 撤销登记”。`,
      ),
      (reason) =>
        api
          .post('/api/admin/order/cancel', { order_id, reason })
          .then(outcomeOf, orAskOwner({ type: 'cancel', order_id }, reason)),
    ),
  )
}
