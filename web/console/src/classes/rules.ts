import type { Schemas } from '@shared/routes'

import { type Act, withEditor } from '@/core/acts'
import { api } from '@/core/api'
import { t } from '@/core/language'
import { toggle } from '@/forms/choices'
import { group, repeated, section } from '@/forms/composites'
import { days, secondsAsMinutes, whole } from '@/forms/inputs'

function rulesForm(venue_id: string, label: string, initial: Schemas['ClassRules']) {
  const bar = group({
    in_a_row: whole(t('Missed in a row', '连续爽约次数'), { min: 1 }),
    barred_days: days(t('Barred for', '限制预约')),
    popular_only: toggle(t('Popular classes only', '仅限热门课')),
  })
  return withEditor(label, {
    wide: true,
    fields: {
      weeks_ahead: whole(t('Weeks on the timetable', '提前排课周数'), { min: 1 }),
      booking_closes_before_seconds: secondsAsMinutes(t('Booking closes early by', '提前截止预约')),
      free_cancel_before_seconds: secondsAsMinutes(t('Free to cancel, before', '开课前可免费取消')),
      check_in_lead_seconds: secondsAsMinutes(t('Check-in opens early by', '提前开放签到')),
      hold_seconds: secondsAsMinutes(t('Time to pay', '支付时限')),
      offer_seconds: secondsAsMinutes(t('Time to accept a seat', '候补确认时限')),
      no_shows: section(t('No-shows', '爽约处罚'), repeated(t('Add a rule', '添加规则'), bar)),
    },
    initial,
    submit: (rules) => api.post('/api/admin/venue/set-class-rules', { venue_id, rules }),
  })
}

export function editClassRules(venue_id: string): Act {
  const label = t('Booking rules', '预约规则')
  async function run() {
    const venue = await api.get('/api/admin/venue/detail', { venue_id })
    const rules = venue.class_rules ?? (await api.get('/api/admin/venue/presets', {})).class_rules
    rulesForm(venue_id, label, rules).run()
  }
  return { label, run }
}
