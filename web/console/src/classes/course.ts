import { yuan } from '@shared/money'
import type { Schemas } from '@shared/routes'

import { api } from '@/core/api'
import { t } from '@/core/language'
import { choice, toggle } from '@/forms/choices'
import { group } from '@/forms/composites'
import { optional } from '@/forms/field'
import { minutes, money, text, whole } from '@/forms/inputs'
import { resourceOptions } from '@/venues/options'

export const NEW_COURSE = { minutes: 60, capacity: 20, credits: 1 }

export async function coachOptions(venue_id: string) {
  const coaches = await api.all('/api/coach/list', { venue_id })
  return coaches.map(({ coach_id, name }) => ({ value: coach_id, label: name }))
}

/** What can change in a class that members have booked. */
export const arrangementFields = (venue_id: string) => ({
  name: text(t('Name', '课程名称'), { wide: true }),
  minutes: minutes(t('Length', '时长'), { min: 5, max: 720 }),
  capacity: whole(t('Seats', '名额'), { min: 1, max: 1000 }),
  coach_id: optional(choice(t('Coach', '教练'), () => coachOptions(venue_id))),
  resource_id: optional(choice(t('Room', '教室'), () => resourceOptions(venue_id))),
  popular: toggle(t('Popular', '热门课'), { hint: t('No-shows can be barred', '爽约者可被限制预约') }),
})

export const costFields = () => ({
  credits: optional(whole(t('Credits', '扣次'))),
  price_fen: optional(money(t('Price', '单次价格'))),
  kind: optional(text(t('Kind', '类别'), { hint: t('Such as yoga', '如：瑜伽') })),
})

export function courseField(venue_id: string) {
  return group({
    ...arrangementFields(venue_id),
    ...costFields(),
    spots: optional(whole(t('Numbered spots', '可选位置数'))),
  })
}

export function costOf({ credits, price_fen }: Pick<Schemas['Course'], 'credits' | 'price_fen'>): string {
  const inCredits = credits != null && t(credits === 1 ? '1 credit' : `${credits} credits`, `${credits} 次`)
  return [inCredits, price_fen != null && yuan(price_fen)].filter(Boolean).join(t(' or ', ' 或 '))
}
