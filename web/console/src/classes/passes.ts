import { orAskOwner } from '@/approvals/ask'
import { can, reach, venueOf } from '@/core/access'
import { withForm } from '@/core/acts'
import { api } from '@/core/api'
import { today } from '@/core/format'
import { t } from '@/core/language'
import { done } from '@/core/outcome'
import { choices } from '@/forms/choices'
import { type Field, optional } from '@/forms/field'
import { days, text, whole } from '@/forms/inputs'
import { reason } from '@/forms/reason'

async function kindsTaughtAt(venue_id: string) {
  const [series, classes, coaches] = await Promise.all([
    api.all('/api/admin/series/list', { venue_id }),
    api.all('/api/admin/class/list', { venue_id, date: today(), days: 7 }),
    api.all('/api/coach/list', { venue_id }),
  ])
  const courses = [
    ...series.map(({ course }) => course),
    ...classes,
    ...coaches.map(({ training }) => training),
  ]
  return courses.flatMap((course) => course?.kind ?? [])
}

/** Chosen and not typed, since a pass with a mistyped kind would book nothing. */
async function kindOptions(venue_id: string) {
  const merchantId = venueOf(venue_id)?.merchant_id
  const venues = reach.value.venues.filter(
    (venue) => venue.merchant_id === merchantId && can('manage', venue),
  )
  const kinds = await Promise.all(venues.map((venue) => kindsTaughtAt(venue.venue_id)))
  return [...new Set(kinds.flat())].map((kind) => ({ value: kind, label: kind }))
}

export const passFields = (venue_id: string) => ({
  name: text(t('Name', '名称'), { wide: true }),
  credits: whole(t('Credits', '次数'), { min: 1 }),
  valid_days: days(t('Good for', '有效期'), { min: 1 }),
  kinds: optional(choices(t('Only for these kinds of class', '仅限课程类别'), () => kindOptions(venue_id))),
})

export function grantPass(venue_id: string, recipient: Field<{ phone: string } | { user_id: string }>) {
  return withForm(t('Give a pass', '赠送次卡'), {
    fields: {
      recipient,
      ...passFields(venue_id),
      reason: reason([t('Trial', '体验'), t('Making amends', '补偿')]),
    },
    initial: { credits: 1, valid_days: 30 },
    submit({ recipient, reason, ...pass }) {
      const granted = api.post('/api/admin/pass/grant', { ...pass, ...recipient, reason, venue_id })
      return granted.then(
        () => done(t('The pass is theirs.', '次卡已赠送。')),
        'user_id' in recipient
          ? orAskOwner({ type: 'grant_pass', ...pass, ...recipient, venue_id }, reason)
          : null,
      )
    },
  })
}
