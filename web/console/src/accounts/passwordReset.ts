import { withForm } from '@/core/acts'
import { api } from '@/core/api'
import { when } from '@/core/format'
import { t } from '@/core/language'

import { showLink } from './links'

export function resetPassword(user_id: string, name: string) {
  return withForm(t('Reset password', '重置密码'), {
    quiet: true,
    note: t(
      `You get a link at which ${name} chooses a new password.`,
      `将生成一个链接，「${name}」打开后可设置新密码。`,
    ),
    fields: {},
    async submit() {
      const { token, expires_at } = await api.post('/api/admin/staff/reset-password', { user_id })
      showLink(name, {
        path: `/reset-password?token=${encodeURIComponent(token)}`,
        label: t('Reset link', '重置链接'),
        note: t(
          `Send it only to them. It works once, until ${when(expires_at)}.`,
          `请只发给本人。${when(expires_at)} 前一次有效。`,
        ),
      })
    },
  })
}
