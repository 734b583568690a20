import { yuan } from '@shared/money'
import type { Schemas } from '@shared/routes'

import { kilometres } from '@/core/format'
import { t } from '@/core/language'
import { group, repeated, tagged } from '@/forms/composites'
import { metresAsKilometres, money } from '@/forms/inputs'
import { bilingualName, ownId } from '@/forms/label'

type Pricing = Schemas['Pricing']

export function pricingField() {
  const price_fen = money(t('Price', '价格'))
  return tagged<Pricing, 'by'>(t('Priced', '计价方式'), 'by', {
    job: [t('By the job', '一口价'), { price_fen }],
    hour: [t('By the hour', '按小时'), { hourly_fen: money(t('Per hour', '每小时')) }],
    item: [
      t('By the item', '按件'),
      {
        items: repeated(
          t('Add an item', '添加项目'),
          group({ item_id: ownId(), name: bilingualName(), price_fen }),
        ),
      },
    ],
    distance: [
      t('By distance', '按距离'),
      {
        base_fen: money(t('Base price', '起步价')),
        base_metres: metresAsKilometres(t('Which covers', '起步距离')),
        per_km_fen: money(t('Each further km', '每公里加价')),
      },
    ],
  })
}

export function priceOf(pricing: Pricing): string {
  switch (pricing.by) {
    case 'job':
      return yuan(pricing.price_fen)
    case 'hour':
      return t(`${yuan(pricing.hourly_fen)} an hour`, `${yuan(pricing.hourly_fen)}/小时`)
    case 'item': {
      const least = yuan(Math.min(...pricing.items.map((item) => item.price_fen)))
      return t(`From ${least} an item`, `${least}/件起`)
    }
    case 'distance':
      return `${yuan(pricing.base_fen)} / ${kilometres(pricing.base_metres)} + ${yuan(pricing.per_km_fen)} / km`
  }
}
