import { linkIdentity } from '@/accounts/linking'
import { api } from '@/core/api'
import { deviceId, saveSession, userId } from '@/core/session'
import { requireAgreement } from '@/privacy/gate'
import { platform } from '@platform'

/** Signs in with WeChat's code or, for someone who is signed in, adds WeChat to their account. */
export async function presentWechatCode(code: string): Promise<void> {
  const identity = platform.wechat?.identity ?? 'official_account'
  if (userId.value) return linkIdentity({ platform: identity, code })
  await requireAgreement()
  const path = identity === 'mini_program' ? '/api/auth/mini-program' : '/api/auth/official-account'
  saveSession(await api.post(path, { code, device_id: deviceId() }))
}

export async function continueWithWechat(): Promise<void> {
  if (!platform.wechat) return
  await requireAgreement()
  await presentWechatCode(await platform.wechat.code())
}
