// Merchants' applications to WeChat Pay, read as the demo's administrator.

import type { Got } from '@shared/routes'

import { ADMINISTRATOR, call, type Decision, post } from './dev'

export interface Application {
  merchant_id: string
  name: string
  next_step: string
}

async function asAdministrator() {
  const { token } = await post('login', ADMINISTRATOR)
  return { authorization: `Bearer ${token}` }
}

/** Those that WeChat's reviewer has still to decide. */
export async function openApplications(): Promise<Application[]> {
  const headers = await asAdministrator()
  const { merchants } = await call<Got<'/api/admin/staff/scopes'>>('/api/admin/staff/scopes', { headers })
  const open = await Promise.all(
    merchants.map(async ({ merchant_id, name }) => {
      const path = `/api/admin/onboarding/detail?${new URLSearchParams({ merchant_id })}`
      const { application, next_step } = await call<Got<'/api/admin/onboarding/detail'>>(path, { headers })
      const isOpen = application && !['not_sent', 'approved', 'rejected'].includes(application.state)
      return isOpen ? [{ merchant_id, name, next_step: next_step ?? '' }] : []
    }),
  )
  return open.flat()
}

/** Nightdesk is made to ask at once, and not at its next half hour. Gives what it then tells the merchant. */
export async function decide(merchant_id: string, state: Decision): Promise<string> {
  await post('onboarding', { merchant_id, state })
  const { next_step } = await call<Got<'/api/admin/onboarding/detail'>>('/api/admin/onboarding/refresh', {
    method: 'POST',
    headers: await asAdministrator(),
    body: JSON.stringify({ merchant_id }),
  })
  return next_step ?? ''
}
