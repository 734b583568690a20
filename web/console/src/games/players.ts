import { h } from 'vue'

import { type Act, danger, prepared, withEditor, withReason } from '@/core/acts'
import { api } from '@/core/api'
import { openDialog } from '@/core/dialogs'
import { t } from '@/core/language'
import { optional } from '@/forms/field'
import { lines, link } from '@/forms/inputs'
import CopyText from '@/parts/CopyText.vue'

export function suspendPlayer(player_id: string, suspended: boolean) {
  const act = withReason(
    suspended ? t('Suspend player', '封禁球友') : t('Let back', '解除封禁'),
    t('This is about playing partners only. Their orders are untouched.', '仅影响球友功能，不影响其订单。'),
    (reason) => api.post('/api/admin/partner/suspend', { player_id, suspended, reason }),
  )
  return suspended ? danger(act) : act
}

export function editKeywords(): Act {
  return prepared(t('Banned words', '敏感词'), async (label) =>
    withEditor(label, {
      fields: { keywords: optional(lines(label, { hint: t('One on each line', '每行一个') })) },
      initial: await api.get('/api/admin/text/keywords', {}),
      submit: ({ keywords = [] }, { revision }) =>
        api.post('/api/admin/text/set-keywords', { keywords, revision }),
    }),
  )
}

export function setVerifier() {
  return withEditor(t('Outside verifier', '第三方认证服务'), {
    note: t(
      'Saving ends the present signing key. With no address, staff check names by hand.',
      '保存后现有签名密钥即失效。留空则改为人工审核。',
    ),
    fields: { url: optional(link(t("The verifier's page", '认证页面地址'))) },
    async submit(given) {
      const { signing_key } = await api.post('/api/admin/real-name/set-verifier', given)
      const label = t('Signing key, shown only once', '签名密钥（仅显示一次）')
      if (signing_key) openDialog(label, () => h(CopyText, { label, text: signing_key }))
    },
  })
}
