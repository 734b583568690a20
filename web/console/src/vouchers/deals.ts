// A deal says what its vouchers buy.

import type { Schemas } from '@shared/routes'

import { type Act, prepared, withEditor } from '@/core/acts'
import { api } from '@/core/api'
import { day, dotted, length } from '@/core/format'
import { t } from '@/core/language'
import { choice, toggle } from '@/forms/choices'
import { tagged } from '@/forms/composites'
import { optional, shownIf } from '@/forms/field'
import { code, days, money, text } from '@/forms/inputs'
import { optionsOf } from '@/forms/options'
import { importSheet, newOrUnchanged } from '@/parts/sheetImport'
import { packageTerms, type Venue } from '@/venues/forms'
import { windowText } from '@/venues/limits'
import { SOURCES } from '@/words/offers'

type Deal = Schemas['EditableDeal']
type Package = Schemas['Package']

type Goods =
  | { gives: 'listed'; position: string }
  | ({ gives: 'package' } & Omit<Package, 'price_fen' | 'resource_type' | 'minutes'> & {
        minutes?: number
        resource_type?: string
      })
  | { gives: 'card'; card_product_id: string }
  | { gives: 'pass'; pass_product_id: string }

export const packageText = (offer: Package) =>
  dotted(offer.name, windowText(offer), offer.minutes && length(offer.minutes), offer.resource_type)

function goodsField(venue: Venue) {
  const products = (kind: 'card' | 'pass') => async () => {
    const all: { product_id: string; name: string }[] = await api.all(`/api/admin/${kind}/products`, {
      venue_id: venue.venue_id,
    })
    return all.map(({ product_id, name }) => ({ value: product_id, label: name }))
  }
  const listed = (venue.prices.packages ?? []).map((offer, index) => ({
    value: String(index),
    label: packageText(offer),
  }))
  const hint = t(
    'Its terms are copied, so later changes to prices do not reach it',
    '套餐规则会复制一份，之后修改价格不影响本团购',
  )
  return tagged<Goods, 'gives'>(t('A voucher buys', '兑换内容'), 'gives', {
    listed: [
      t('A package from the price list', '价格表中的套餐'),
      { position: choice(t('Package', '套餐'), listed, { hint }) },
    ],
    package: [
      t('A package of its own', '单独设置的套餐'),
      { name: text(t("Package's name", '套餐名称')), ...packageTerms(venue) },
    ],
    card: [t('A card', '会员卡'), { card_product_id: choice(t('Card', '会员卡'), products('card')) }],
    pass: [t('A pass', '次卡'), { pass_product_id: choice(t('Pass', '次卡'), products('pass')) }],
  })
}

function goodsOf({ package: offer, card_product_id, pass_product_id }: Partial<Deal>, venue: Venue) {
  if (card_product_id) return { gives: 'card', card_product_id } as const
  if (pass_product_id) return { gives: 'pass', pass_product_id } as const
  return offer || !venue.prices.packages?.length ? ({ ...offer, gives: 'package' } as const) : undefined
}

/** A save keeps what it leaves out, so whatever is not chosen is emptied. */
function goodsToSave(goods: Goods, venue: Venue, price_fen: number) {
  const none = { package: null, card_product_id: null, pass_product_id: null }
  if (goods.gives === 'card') return { ...none, card_product_id: goods.card_product_id }
  if (goods.gives === 'pass') return { ...none, pass_product_id: goods.pass_product_id }
  const chosen = goods.gives === 'listed' ? venue.prices.packages![Number(goods.position)]! : goods
  const { name, from, to, weekdays, on_override_dates = false, minutes = null, resource_type = null } = chosen
  return {
    ...none,
    package: { name, from, to, weekdays, on_override_dates, minutes, resource_type, price_fen },
  }
}

/** A deal with no id is added. */
export function editDeal(label: string, venue_id: string, deal: Partial<Deal> = {}): Act {
  return prepared(label, async () => {
    const venue = await api.get('/api/admin/venue/detail', { venue_id })
    return withEditor(label, {
      wide: true,
      fields: {
        name: text(t('Name', '名称'), { wide: true }),
        source: shownIf(() => !deal.source, choice(t('Sold through', '销售渠道'), optionsOf(SOURCES))),
        platform_deal_id: optional(
          code(t('Id at the platform', '平台团购 ID'), {
            hint: t(
              "Meituan's deal id or Douyin's SKU id, for a connected shop",
              '已绑定店铺时填写：美团团购 ID 或抖音 SKU ID',
            ),
          }),
        ),
        price_fen: money(t('Price of a voucher', '每张券售价')),
        goods: goodsField(venue),
        valid_days: days(t('A credit lasts', '退回的套餐有效期'), {
          min: 1,
          hint: t(
            'For a package that is cancelled too late to undo its voucher',
            '取消时已无法退券的，套餐存入顾客账户',
          ),
        }),
        is_active: toggle(t('Accepted', '可核销')),
      },
      initial: { valid_days: 90, is_active: true, ...deal, goods: goodsOf(deal, venue) },
      submit: ({ goods, platform_deal_id = null, ...given }, { revision }) =>
        api.post('/api/admin/voucher/save-deal', {
          ...given,
          ...goodsToSave(goods, venue, deal.package?.price_fen ?? given.price_fen),
          platform_deal_id,
          venue_id,
          deal_id: deal.deal_id,
          revision,
        }),
    })
  })
}

export function uploadCodes({ venue_id, deal_id }: Deal): Act {
  return importSheet({
    label: t('Upload codes', '导入券码'),
    subject: 'codes',
    fields: {},
    send: (given) => api.post('/api/admin/import/codes', { ...given, venue_id, deal_id }),
    outcomeOf: (row) => newOrUnchanged(row),
    columns: [
      [t('Code', '券码'), (row) => row.code],
      [t('Good until', '有效期至'), (row) => row.expires && day(row.expires)],
      [
        t('Effect', '结果'),
        (row) => (row.is_new ? t('New', '新增') : t('Skipped: imported already', '已导入过，跳过')),
      ],
    ],
  })
}
