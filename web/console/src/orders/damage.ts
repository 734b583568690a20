import { yuan } from '@shared/money'
import type { Schemas } from '@shared/routes'

import { orAskOwner } from '@/approvals/ask'
import { prepared, primary, withForm } from '@/core/acts'
import { api } from '@/core/api'
import { upload } from '@/core/files'
import { t } from '@/core/language'
import { money, paragraph } from '@/forms/inputs'
import { reason } from '@/forms/reason'
import { images } from '@/forms/uploads'

import { outcomeOf } from './outcomes'

type Order = Schemas['Order']

export function chargeDamage({ order_id, damage, scope }: Order) {
  const label = damage ? t('Change the damage charge', '修改赔偿') : t('Charge for damage', '损坏赔偿')
  const { merchant_id, venue_id } = scope
  return prepared(label, async () => {
    const evidence = damage && (await api.get('/api/admin/order/damage', { order_id }))
    return withForm(label, {
      note: t(
        'It comes from the deposit if that is still held, and is otherwise a debt. The customer sees the photos, and can object.',
        '押金未退时先从押金扣除，其余记为欠款。顾客会看到照片，并可提出异议。',
      ),
      fields: {
        amount_fen: money(t('Amount', '金额'), {
          hint: damage ? t('0 withdraws the charge', '填 0 则撤回赔偿') : undefined,
        }),
        description: paragraph(t('What was damaged', '损坏情况')),
        photos: images(t('Photos', '照片'), damage?.photos, evidence?.photo_urls, {
          send: (file, type) => upload(file, type, venue_id ? { venue_id } : { merchant_id }),
        }),
      },
      initial: damage,
      confirm: ({ amount_fen }) =>
        amount_fen ? t(`Charge ${yuan(amount_fen)}`, `收取 ${yuan(amount_fen)}`) : t('Withdraw', '撤回'),
      submit: (given) =>
        api
          .post('/api/admin/order/charge-damage', { ...given, order_id })
          .then(outcomeOf, orAskOwner({ type: 'lower_damage', order_id, amount_fen: given.amount_fen }, '')),
    })
  })
}

export function decideDamage({ order_id, damage }: Order) {
  if (!damage) return null
  const asked = yuan(damage.amount_fen)
  return primary(
    withForm(t('Decide the dispute', '裁定赔偿'), {
      note: t(
        `The venue asks for ${asked}. Your amount is final.`,
        `门店要求赔偿 ${asked}。裁定后不可更改。`,
      ),
      fields: { amount_fen: money(t('Amount', '金额'), { max: damage.amount_fen }), reason: reason([]) },
      initial: { amount_fen: damage.amount_fen },
      confirm: ({ amount_fen }) => t(`Set it at ${yuan(amount_fen)}`, `裁定为 ${yuan(amount_fen)}`),
      submit: (given) => api.post('/api/admin/order/decide-damage', { ...given, order_id }).then(outcomeOf),
    }),
  )
}
