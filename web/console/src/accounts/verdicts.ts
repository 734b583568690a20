import type { Schemas } from '@shared/routes'
import { VERDICTS } from '@shared/words'

import { type Acts, danger, primary, withForm } from '@/core/acts'
import { when } from '@/core/format'
import { t } from '@/core/language'
import { reason } from '@/forms/reason'
import { tag, twoLines } from '@/parts/cells'

type Send = (given: { approve: boolean; reason: string }) => Promise<unknown>

const noteField = (usual: string[]) => reason(usual, t('Note to the applicant', '给申请人的说明'))

export const approvalNote = () => noteField([t('All in order', '符合要求')])

export const verdictOf = (review: Schemas['Review']) =>
  twoLines(tag(VERDICTS[review.verdict]), review.note ?? when(review.asked_at))

export function reject(subject: string, send: Send) {
  return danger(
    withForm(t('Reject', '驳回'), {
      note: subject,
      fields: {
        reason: noteField([t('Something is missing', '资料不全'), t('Against the rules', '不符合平台规范')]),
      },
      submit: ({ reason }) => send({ approve: false, reason }),
    }),
  )
}

export function verdictActs(subject: string, { verdict }: Schemas['Review'], send: Send): Acts {
  const approve = withForm(t('Approve', '通过'), {
    note: subject,
    fields: { reason: approvalNote() },
    initial: { reason: t('All in order', '符合要求') },
    submit: ({ reason }) => send({ approve: true, reason }),
  })
  return [verdict !== 'approved' && primary(approve), verdict !== 'rejected' && reject(subject, send)]
}
