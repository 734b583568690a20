<script setup lang="ts">
import { danger, primary, withConfirmation, withForm } from '@/core/acts'
import { api } from '@/core/api'
import { when } from '@/core/format'
import { t } from '@/core/language'
import { personName } from '@/core/names'
import { usePages } from '@/core/pages'
import type { Place } from '@/core/place'
import { choice } from '@/forms/choices'
import PagedList from '@/parts/PagedList.vue'
import { pagedTable } from '@/parts/table'
import ToolBar from '@/parts/ToolBar.vue'

import { showLink } from './links'
import { mayGrant, roleName, rolesToOffer } from './roles'

const { scope } = defineProps<{ scope: Place['scope'] }>()

function invite() {
  const roles = rolesToOffer(scope)
  const options = roles.map((role, index) => ({ value: String(index), label: roleName(role) }))
  return withForm(t('Invite someone', '邀请员工'), {
    quiet: true,
    fields: { index: choice(t('Role', '角色'), options) },
    async submit({ index }) {
      const grant = roles[Number(index)]!
      const { invitation } = await api.post('/api/admin/staff/invite', { grant })
      showLink(roleName(grant), {
        path: `/join?invitation=${encodeURIComponent(invitation)}`,
        label: t('Invitation link', '邀请链接'),
        note: t(
          'Send them this link, or let them scan it. It works once, for 7 days, and is not shown again.',
          '请把链接发给对方，或让对方扫码。7 天内一次有效，且仅显示这一次。',
        ),
      })
    },
  })
}

const table = pagedTable(
  usePages('/api/admin/staff/invitations', () => scope),
  {
    empty: t('No invitation is waiting.', '没有待接受的邀请。'),
    columns: [
      [t('Role', '角色'), (row) => roleName(row.grant)],
      [t('Invited by', '邀请人'), (row) => personName(row.invited_by)],
      [t('Good until', '有效期至'), (row) => when(row.expires_at)],
    ],
    acts: ({ invitation_id, grant }) => [
      mayGrant(grant) &&
        danger(
          withConfirmation(
            t('Withdraw', '撤回'),
            t(`The link for ${roleName(grant)} stops working.`, `「${roleName(grant)}」的邀请链接将失效。`),
            () => api.post('/api/admin/staff/revoke-invitation', { invitation_id }),
          ),
        ),
    ],
  },
)
</script>

<template>
  <ToolBar :heading="t('Invitations', '邀请')" :acts="[primary(invite())]" />
  <PagedList :table />
</template>
