import { api } from '@/core/api'
import { tell } from '@/core/feedback'
import { t } from '@/core/language'
import { saveSession } from '@/core/session'
import type { Body } from '@shared/routes'

/** Adds a phone or WeChat to the account. If another account has it, the two become one. */
export async function linkIdentity(proof: Body<'/api/auth/link'>): Promise<void> {
  const { merged, tokens } = await api.post('/api/auth/link', proof)
  if (tokens) saveSession(tokens)
  tell(
    merged
      ? t(
          'Your two accounts are now one, with the orders, passes and balances of both.',
          '两个账号已合并，订单、次卡和余额都在这里。',
        )
      : t('Linked', '已绑定'),
  )
}
