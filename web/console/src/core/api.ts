import { Api, ApiError } from '@shared/api'
import { deploymentOfPage } from '@shared/deployment'

import { refusals } from './changes'
import { language, t } from './language'
import { deviceId, loadSession, saveSession } from './session'

const TIMEOUT_MS = 30_000

const deployment = deploymentOfPage()

export const api = new Api({
  publicUrl: deployment.publicUrl ?? '',
  staffUrl: deployment.staffUrl ?? '',
  language: () => language.value,
  deviceId,
  loadSession,
  saveSession,
  async send({ url, ...request }) {
    const reply = await fetch(url, { ...request, signal: AbortSignal.timeout(TIMEOUT_MS) })
    // What lies outside a role's reach is "not found".
    if (reply.status === 403 || reply.status === 404) refusals.value++
    return { status: reply.status, text: await reply.text(), date: reply.headers.get('date') }
  },
})

export const PUBLIC_URL: string = deployment.publicUrl || location.origin

export const APP_URL: string = deployment.appUrl || `${location.origin}/app/`

export function messageOf(error: unknown): string {
  if (error instanceof ApiError) return error.message
  reportError(error)
  return t('Something went wrong. Please try again.', '出错了，请重试。')
}
