import type { Phrase } from '@shared/language'
import type { Schemas } from '@shared/routes'

import { can, PLATFORM_MERCHANT, reach, type Scope, scopeName } from '@/core/access'
import { withReason } from '@/core/acts'
import { api } from '@/core/api'
import { dotted } from '@/core/format'
import { say, t } from '@/core/language'
import { nameOrNone } from '@/core/names'
import { sells } from '@/core/platform'

type Role = Schemas['Role']

const ROLES: Record<Role['role'], Phrase> = {
  platform_admin: ['Platform administrator', '平台管理员'],
  merchant_owner: ['Owner', '商户负责人'],
  venue_manager: ['Manager', '店长'],
  accountant: ['Accountant', '会计'],
  coach: ['Coach', '教练'],
  cleaner: ['Cleaner', '保洁员'],
  worker: ['Worker', '服务人员'],
}

export const roleName = (grant: Role) =>
  dotted(say(ROLES[grant.role]), grant.role !== 'platform_admin' && scopeName(grant))

export const staffName = (member: Schemas['StaffMember']) => nameOrNone(member.name ?? member.username)

export function mayGrant(grant: Role): boolean {
  if (grant.role === 'platform_admin') return can('administer')
  return can(grant.role === 'cleaner' || grant.role === 'coach' ? 'manage' : 'own', grant)
}

/** Workers are missing, since they apply and are vetted. */
export function rolesToOffer(scope: Scope): Role[] {
  const isWithin = (place: Scope) =>
    scope.venue_id
      ? place.venue_id === scope.venue_id
      : !scope.merchant_id || place.merchant_id === scope.merchant_id
  const venueRoles = (
    [sells('visits') && 'cleaner', sells('classes') && 'coach', 'venue_manager'] as const
  ).filter((role) => !!role)
  const atVenues = reach.value.venues
    .filter(isWithin)
    .flatMap(({ venue_id }) => venueRoles.map((role) => ({ role, venue_id })))
  const atMerchants = reach.value.merchants
    .filter((merchant) => isWithin(merchant) && merchant.merchant_id !== PLATFORM_MERCHANT)
    .flatMap(({ merchant_id }) =>
      (['accountant', 'merchant_owner'] as const).map((role) => ({ role, merchant_id })),
    )
  const administrators = isWithin({}) ? [{ role: 'platform_admin' as const }] : []
  return [...atVenues, ...atMerchants, ...administrators].filter(mayGrant)
}

export function signOutEverywhere(user_id: string, name: string) {
  return withReason(
    t('Sign out everywhere', '强制下线'),
    t(`All of ${name}'s devices are signed out.`, `「${name}」的所有设备都将退出登录。`),
    (reason) => api.post('/api/admin/staff/sign-out', { user_id, reason }),
  )
}
