import { h } from 'vue'

import { atOnce } from '@/core/acts'
import { api } from '@/core/api'
import { t } from '@/core/language'
import { failed, pending } from '@/core/outcome'
import { group } from '@/forms/composites'
import { type Field, Problem } from '@/forms/field'
import { code, phone } from '@/forms/inputs'
import ActBar from '@/parts/ActBar.vue'

/** A phone number, and the code that a button sends to it. */
export function phoneProof(): Field<{ phone: string; code: string }> {
  const fields = group({ phone: phone(), code: code(t('Code', '验证码'), {}, 'one-time-code') })
  return {
    open() {
      const control = fields.open()
      const send = atOnce(t('Send me a code', '获取验证码'), async () => {
        const phone = control.part?.('phone')?.value() as string | Problem
        if (phone instanceof Problem) return failed(t('Enter your phone number first.', '请先输入手机号。'))
        await api.post('/api/auth/sms-code', { phone })
        return pending(t('The code is on its way.', '验证码已发送。'))
      })
      return {
        ...control,
        view: () => h('div', { class: 'stack wide' }, [control.view(), h(ActBar, { acts: [send] })]),
      }
    },
  }
}
