import { api } from '@/core/api'
import { withForm } from '@/core/acts'
import { t } from '@/core/language'
import { type Field, optional } from '@/forms/field'
import { days, lines, text, whole } from '@/forms/inputs'
import { reason } from '@/forms/reason'

export const passFields = () => ({
  name: text(t('Name', '名称'), { wide: true }),
  credits: whole(t('Credits', '次数'), { min: 1 }),
  valid_days: days(t('Good for', '有效期'), { min: 1 }),
  kinds: optional(
    lines(t('Only for these kinds of class', '仅限课程类别'), { hint: t('One on each line', '每行一个') }),
  ),
})

export function grantPass(venue_id: string, recipient: Field<{ phone: string } | { user_id: string }>) {
  return withForm(t('Give a pass', '赠送次卡'), {
    fields: { recipient, ...passFields(), reason: reason([t('Trial', '体验'), t('Making amends', '补偿')]) },
    initial: { credits: 1, valid_days: 30 },
    submit: ({ recipient, ...given }) =>
      api.post('/api/admin/pass/grant', { ...given, ...recipient, venue_id }),
  })
}
