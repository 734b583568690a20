import { danger, withForm } from '@/core/acts'
import { api } from '@/core/api'
import { dotted } from '@/core/format'
import { t } from '@/core/language'
import { reason } from '@/forms/reason'

/** `merchantName` tells the buttons apart for someone who works for several merchants. */
export function banOrLift(venue_id: string, user_id: string, isBanned: boolean, merchantName?: string) {
  const submit = ({ reason }: { reason: string }) =>
    api.post('/api/admin/customer/ban', { venue_id, user_id, banned: !isBanned, reason })
  if (isBanned)
    return withForm(dotted(t('Lift the ban', '解除拉黑'), merchantName), {
      fields: { reason: reason([t('Settled', '已协商解决'), t('A mistake', '误操作')]) },
      submit,
    })
  return danger(
    withForm(dotted(t('Ban', '拉黑'), merchantName), {
      note: t(
        "They can no longer book, buy or top up at any of the merchant's venues. What they have paid for still works.",
        '对方将无法在本商户的任何门店预订、购买或充值。已付款的订单不受影响。',
      ),
      fields: { reason: reason([t('Damage', '损坏物品'), t('Disturbing others', '扰乱秩序')]) },
      submit,
    }),
  )
}
