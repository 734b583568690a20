// Whom staff sell to. What goes to a mistyped number belongs to a stranger.

import { ApiError } from '@shared/api'
import { h } from 'vue'

import { api } from '@/core/api'
import { openDialog } from '@/core/dialogs'
import { dotted } from '@/core/format'
import { t } from '@/core/language'
import { group } from '@/forms/composites'
import { type Field, optional } from '@/forms/field'
import FormView from '@/forms/FormView.vue'
import { phone, text } from '@/forms/inputs'

import PhoneHolder from './PhoneHolder.vue'

type ByPhone = { phone: string; name?: string }
export type Payer = { user_id: string } | ByPhone

export function payerByPhone(venueId: string): Field<ByPhone> {
  const fields = group({ phone: phone(), name: optional(text(t('Name', '姓名'))) })
  return {
    open(initial) {
      const control = fields.open(initial)
      function view() {
        const phone = control.part?.('phone')?.value()
        const holder = typeof phone === 'string' && h(PhoneHolder, { venueId, phone })
        return h('div', { class: 'stack wide' }, [control.view(), holder])
      }
      return { ...control, view }
    },
  }
}

/** Going back leaves the act's own form open. */
export async function confirmIfNew(venue_id: string, payer: Payer) {
  if ('user_id' in payer) return
  const { items } = await api.get('/api/admin/member/list', { venue_id, search: payer.phone })
  if (items.length > 0) return
  const who = dotted(payer.phone, payer.name)
  const note = t(
    `${who} is not a member. Read the number back to the customer before you go on.`,
    `${who} 还不是会员。请先与顾客核对手机号。`,
  )
  await new Promise<void>((resolve, reject) =>
    openDialog(t('A new member?', '新会员？'), (close) =>
      h(FormView<object>, {
        form: { quiet: true, note, fields: {}, submit: async () => resolve() },
        label: t('The number is right', '号码无误，继续'),
        onDone: close,
        onCancel: close,
        onVnodeUnmounted: () =>
          reject(new ApiError('NOT_FOUND', t('Nothing was recorded.', '尚未登记，请核对手机号。'))),
      }),
    ),
  )
}
