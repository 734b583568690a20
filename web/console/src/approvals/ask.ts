import { ApiError } from '@shared/api'
import { h } from 'vue'

import { api } from '@/core/api'
import { openDialog } from '@/core/dialogs'
import { t } from '@/core/language'
import { type Outcome, pending } from '@/core/outcome'
import { defineForm } from '@/forms/form'
import FormView from '@/forms/FormView.vue'
import { reason } from '@/forms/reason'

import { type Request, requestName } from './requests'

/** Catches the refusal of an act that is past a manager's limit. Going back leaves the act's own form open. */
export function orAskOwner(request: Request, typedReason: string) {
  return (error: unknown) =>
    new Promise<Outcome>((resolve, reject) => {
      if (!(error instanceof ApiError && error.reason === 'APPROVAL_NEEDED')) return reject(error)
      const form = defineForm({
        quiet: true,
        note: error.message,
        fields: { reason: reason([]) },
        initial: { reason: typedReason },
        async submit({ reason }) {
          await api.post('/api/admin/approval/ask', { request, reason })
          resolve(
            pending(
              t(
                'The owner has been asked. Nothing happens until they approve.',
                '已提交审批，老板同意后才会执行。',
              ),
            ),
          )
        },
      })
      openDialog(requestName(request), (close) =>
        h(FormView<{ reason: string }>, {
          form,
          label: t('Ask the owner', '请老板审批'),
          onDone: close,
          onCancel: close,
          onVnodeUnmounted: () => reject(error),
        }),
      )
    })
}
