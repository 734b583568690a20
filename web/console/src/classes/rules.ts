import type { Schemas } from '@shared/routes'

import { type Act, prepared, withEditor } from '@/core/acts'
import { api } from '@/core/api'
import { t } from '@/core/language'
import { toggle } from '@/forms/choices'
import { group, repeated, section } from '@/forms/composites'
import { days, secondsAsMinutes, whole } from '@/forms/inputs'

export function rulesField() {
  const bar = group({
    in_a_row: whole(t('Missed in a row', '连续爽约次数'), { min: 1 }),
    barred_days: days(t('Barred for', '限制预约')),
    popular_only: toggle(t('Popular classes only', '仅限热门课')),
  })
  return group({
    weeks_ahead: whole(t('Weeks on the timetable', '提前排课周数'), { min: 1 }),
    booking_closes_before_seconds: secondsAsMinutes(t('Booking closes early by', '提前截止预约')),
    free_cancel_before_seconds: secondsAsMinutes(t('Free to cancel, before', '开课前可免费取消')),
    check_in_lead_seconds: secondsAsMinutes(t('Check-in opens early by', '提前开放签到')),
    hold_seconds: secondsAsMinutes(t('Time to pay', '支付时限')),
    offer_seconds: secondsAsMinutes(t('Time to accept a seat', '候补确认时限')),
    returned_credit_days: days(t('A returned credit lasts at least', '退回次数至少有效')),
    no_shows: section(t('No-shows', '爽约处罚'), repeated(t('Add a rule', '添加规则'), bar)),
  } satisfies Record<keyof Schemas['ClassRules'], unknown>)
}

export function editClassRules(venue_id: string): Act {
  return prepared(t('Booking rules', '预约规则'), async (label) => {
    const { class_rules, revision } = await api.get('/api/admin/venue/detail', { venue_id })
    const rules = class_rules ?? (await api.get('/api/admin/venue/presets', {})).class_rules
    return withEditor(label, {
      wide: true,
      fields: { rules: rulesField() },
      initial: { rules, revision },
      submit: (_, { rules = {}, revision }) =>
        api.post('/api/admin/venue/set-class-rules', { venue_id, rules, revision }),
    })
  })
}
