// Whose account a merchant's customers pay into follows from who owns it.

import type { Schemas } from '@shared/routes'

import { withForm } from '@/core/acts'
import { api } from '@/core/api'
import { t } from '@/core/language'
import { choice } from '@/forms/choices'
import { reason } from '@/forms/reason'
import { tag } from '@/parts/cells'

/** It starts with no answer, since the wrong one is unlawful. */
export const ownership = () =>
  choice<Schemas['Collection']>(
    t('Does the operator itself own this merchant?', '该商户是否为平台运营方自有？'),
    [
      { value: 'direct', label: t('Yes: the operator collects', '是，由运营方统一收款') },
      { value: 'own_account', label: t('No: it collects for itself', '否，由商户自己收款') },
    ],
    {
      wide: true,
      hint: t(
        'The operator is the company whose WeChat Pay account this system uses. Any other business needs its own account before it can sell.',
        '运营方即本系统所用微信支付商户号的主体。其他商户须先开通自己的收款账户才能营业。',
      ),
    },
  )

export const sellingTag = (canSell: boolean) =>
  tag(canSell ? ['Can sell', '可以营业', 'success'] : ['Cannot sell yet', '暂不能营业', 'danger'])

export function changeCollection({ merchant_id, name, collection }: Schemas['Merchant']) {
  return withForm(t('Change who collects', '更改收款方式'), {
    note: t(
      `Collecting for a business that the operator does not own, and paying it later, is unlicensed clearing (二清). It is unlawful, and WeChat can freeze the operator's account. Payments already made to ${name} stay where they are.`,
      `替非自有商户收款再转付属于无证清算（二清），是违法行为，运营方的商户号可能被微信冻结。「${name}」已收的款项不受影响。`,
    ),
    fields: {
      collection: ownership(),
      reason: reason([
        t('It is an independent business', '独立经营的商户'),
        t('The operator owns it', '运营方自有'),
      ]),
    },
    initial: { collection },
    submit: (given) => api.post('/api/admin/merchant/set-collection', { ...given, merchant_id }),
  })
}
