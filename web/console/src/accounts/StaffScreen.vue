<script setup lang="ts">
import { danger, withReason } from '@/core/acts'
import { api } from '@/core/api'
import { when } from '@/core/format'
import { t } from '@/core/language'
import { usePages } from '@/core/pages'
import { currentScope } from '@/core/place'
import { userId } from '@/core/session'
import { twoLines } from '@/parts/cells'
import PagedList from '@/parts/PagedList.vue'
import { pagedTable } from '@/parts/table'

import InvitationList from './InvitationList.vue'
import { resetPassword } from './passwordReset'
import { mayGrant, roleName, signOutEverywhere, staffName } from './roles'

const scope = currentScope()

const table = pagedTable(
  usePages('/api/admin/staff/list', () => scope),
  {
    empty: t('Nobody holds a role here yet.', '还没有员工。'),
    columns: [
      [t('Person', '员工'), (member) => twoLines(staffName(member), member.name && member.username)],
      [t('Role', '角色'), (member) => roleName(member.grant)],
      [t('Since', '加入时间'), (member) => when(member.since)],
    ],
    acts(member) {
      const { user_id, grant } = member
      if (!mayGrant(grant)) return []
      const note =
        user_id === userId.value
          ? t(
              `You yourself stop being ${roleName(grant)} at once, and cannot undo it.`,
              `您本人将立即失去角色：${roleName(grant)}，且无法自行恢复。`,
            )
          : t(
              `${staffName(member)} stops being ${roleName(grant)} at once.`,
              `「${staffName(member)}」将立即失去角色：${roleName(grant)}。`,
            )
      return [
        signOutEverywhere(user_id, staffName(member)),
        danger(
          withReason(t('Take role away', '撤销角色'), note, (reason) =>
            api.post('/api/admin/staff/revoke-role', { user_id, grant, reason }),
          ),
        ),
        !!member.username && user_id !== userId.value && resetPassword(user_id, staffName(member)),
      ]
    },
  },
)
</script>

<template>
  <PagedList :table />
  <InvitationList :scope />
</template>
