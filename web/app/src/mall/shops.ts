import { dotted } from '@/core/format'
import { t } from '@/core/language'
import { yuan } from '@shared/money'
import type { Schemas } from '@shared/routes'

export function deliveryOf({ delivery }: Schemas['Shop']): string {
  const { shipping_fen, free_shipping_from_fen: freeFrom, pickup_address } = delivery
  return dotted(
    shipping_fen
      ? t(`Shipping ${yuan(shipping_fen)}`, `运费 ${yuan(shipping_fen)}`)
      : t('Free shipping', '包邮'),
    shipping_fen && freeFrom && t(`free from ${yuan(freeFrom)}`, `满 ${yuan(freeFrom)} 包邮`),
    pickup_address && t('can be collected', '可自提'),
  )
}
