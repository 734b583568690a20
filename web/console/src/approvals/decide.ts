import type { Schemas } from '@shared/routes'

import { can } from '@/core/access'
import { type Acts, danger, primary, withConfirmation } from '@/core/acts'
import { api } from '@/core/api'
import { t } from '@/core/language'
import { done } from '@/core/outcome'

import { requestName } from './requests'

export function approvalActs({ approval_id, request, decision, scope }: Schemas['Approval']): Acts {
  if (decision || !can('own', scope)) return []
  const name = requestName(request)
  const decide = (approve: boolean) => api.post('/api/admin/approval/decide', { approval_id, approve })
  return [
    primary(
      withConfirmation(
        t('Approve', '同意'),
        t(`This is carried out at once: ${name}.`, `同意后立即执行：${name}。`),
        () => decide(true).then(() => done(t('Approved', '已同意'))),
      ),
    ),
    danger(withConfirmation(t('Turn down', '驳回'), name, () => decide(false))),
  ]
}
