// What staff can do to a room or table from afar.

import { ApiError } from '@shared/api'
import { h } from 'vue'

import { type Acts, danger, showing, withForm, withReason } from '@/core/acts'
import { api } from '@/core/api'
import { t } from '@/core/language'
import { toggle } from '@/forms/choices'
import { optional } from '@/forms/field'
import { minutes, moment, phone } from '@/forms/inputs'
import { reason } from '@/forms/reason'
import { outcomeOf } from '@/orders/outcomes'
import { withQuote } from '@/orders/quoted'
import { router } from '@/shell/router'
import BlockList from '@/venues/BlockList.vue'
import { awaitPower } from '@/venues/confirmations'

import type { FloorPlace } from './floor'

interface Named {
  resource_id: string
  name: string
}

export function clearFault(resource_id: string) {
  return withReason(
    t('Clear fault', '解除故障'),
    t('It goes back on sale. Repair it first.', '解除后恢复售卖，请先确认已修好。'),
    (reason) => api.post('/api/admin/resource/clear-fault', { resource_id, reason }),
  )
}

export function book({ resource_id, name }: Named, start?: string) {
  const note = t('Give a phone, take cash, or both.', '手机号与现金收款至少选一项。')
  const fields = {
    start: optional(
      moment(t('Start', '开始时间'), {
        hint: t('Leave it empty to start now', '留空则立即开始'),
      }),
    ),
    minutes: minutes(t('Length', '时长'), { max: 1440 }),
    phone: optional(phone(t("Customer's phone", '顾客手机号'))),
    cash: toggle(t('Paid in cash', '现金已收'), {
      wide: true,
      hint: t(
        'Otherwise it lapses within minutes, unless they pay in the app or you take cash on the next page',
        '否则顾客须在支付时限内用手机支付（或在下一页登记现金），逾期自动失效',
      ),
    }),
    reason: reason(),
  }
  return withQuote(
    t('Book', '代客下单'),
    { resource_id, start, first_start: true },
    {
      title: t(`Book ${name}`, `代客下单：${name}`),
      note,
      fields,
      initial: { minutes: 60, start, reason: t('The customer asked', '顾客要求') },
      ask: ({ start, minutes }) => ({ resource_id, start, minutes }),
      confirm: ({ cash }, price) =>
        cash ? t(`Take ${price} in cash`, `现金收款 ${price}`) : t(`Book for ${price}`, `下单 ${price}`),
      async submit(given, expected_fen) {
        if (!given.phone && !given.cash) throw new ApiError('INVALID_INPUT', note)
        const order = await api.post('/api/admin/order/book', { ...given, resource_id, expected_fen })
        await router.push(`/orders/${order.order_id}`)
        return outcomeOf(order)
      },
    },
  )
}

function power({ resource_id, name }: Named, on: boolean) {
  const label = on ? t('Power on', '通电') : t('Power off', '断电')
  const form = { title: `${label} · ${name}`, note: t('This changes no bill.', '此操作不影响账单。') }
  const send = (given: { reason: string; minutes?: number }) =>
    api
      .post('/api/admin/resource/power', { ...given, resource_id, on })
      .then(() => awaitPower(name, resource_id, on))
  if (!on)
    return danger(withForm(label, { ...form, fields: { reason: reason() }, submit: (given) => send(given) }))
  return withForm(label, {
    ...form,
    fields: { minutes: minutes(t('For', '持续')), reason: reason() },
    initial: { minutes: 30 },
    submit: (given) => send(given),
  })
}

export function maintenance({ resource_id, name }: Named) {
  const label = t('Maintenance', '维护时段')
  return showing(label, () => h(BlockList, { resourceId: resource_id }), `${label} · ${name}`)
}

export function placeActs(place: FloorPlace): Acts {
  const hasController = !place.limitations.includes('no_power_control')
  return [
    place.faulty && clearFault(place.resource_id),
    book(place),
    hasController && power(place, !place.power_until),
    maintenance(place),
  ]
}
