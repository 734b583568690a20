<script setup lang="ts">
import { computed } from 'vue'

import { profile } from '@/core/access'
import { type Acts, atOnce, danger, withForm } from '@/core/acts'
import { api } from '@/core/api'
import { shortNumber, when } from '@/core/format'
import { t } from '@/core/language'
import { nameOrNone } from '@/core/names'
import { usePages } from '@/core/pages'
import { saveSession } from '@/core/session'
import { kept } from '@/forms/field'
import { code, password, text } from '@/forms/inputs'
import ActBar from '@/parts/ActBar.vue'
import PagedList from '@/parts/PagedList.vue'
import { pagedTable } from '@/parts/table'
import { phoneProof } from '@/shell/phoneProof'

import { roleName } from './roles'

async function signOut() {
  // This browser forgets its tokens even if the server cannot be told.
  await api.post('/api/auth/sign-out', {}).catch(() => null)
  saveSession(null)
}

function setPassword(username: string | null | undefined) {
  return withForm(username ? t('Forgot password', '忘记密码') : t('Set a password', '设置密码'), {
    note: username ? t(`Your user name is ${username}.`, `您的用户名是 ${username}。`) : undefined,
    fields: {
      username: username ? kept(() => username) : code(t('User name', '用户名'), { wide: true }, 'username'),
      password: password(t('New password', '新密码'), { isNew: true }),
      proof: phoneProof(),
    },
    submit: ({ proof, ...given }) =>
      api.post('/api/admin/auth/set-password', { ...given, ...proof, platform: 'phone' }),
  })
}

function linkPhone(hasPhone: boolean) {
  return withForm(hasPhone ? t('Change phone', '更换手机号') : t('Link a phone', '绑定手机号'), {
    note: t(
      'With a phone you can sign in by SMS, and replace a forgotten password. If the number has an account, the two become one for good. Do this within 5 minutes of signing in.',
      '绑定后可用短信登录，并找回密码。如果该手机号已有账号，两个账号将永久合并。请在登录后 5 分钟内操作。',
    ),
    fields: { proof: phoneProof() },
    async submit({ proof }) {
      const { tokens } = await api.post('/api/auth/link', { ...proof, platform: 'phone' })
      if (tokens) saveSession(tokens)
    },
  })
}

const acts = computed((): Acts => [
  withForm(t('Change name', '修改姓名'), {
    fields: { name: text(t('Your name', '姓名')) },
    initial: profile.value,
    submit: (_, changes) => api.post('/api/user/update', changes),
  }),
  profile.value?.platforms.includes('password') &&
    withForm(t('Change password', '修改密码'), {
      note: t('Your other devices are signed out.', '其他设备将退出登录。'),
      fields: {
        password: password(t('Present password', '当前密码')),
        new_password: password(t('New password', '新密码'), { isNew: true }),
      },
      submit: (given) => api.post('/api/admin/auth/change-password', given),
    }),
  profile.value?.platforms.includes('phone') &&
    profile.value.roles.length > 0 &&
    setPassword(profile.value.username),
  !!profile.value && linkPhone(profile.value.platforms.includes('phone')),
  danger({ label: t('Sign out', '退出登录'), run: signOut }),
])

const devices = pagedTable(
  usePages('/api/auth/devices', () => ({})),
  {
    empty: t('No devices.', '暂无设备。'),
    columns: [
      [
        t('Device', '设备'),
        (device) => (device.is_current ? t('This one', '本机') : shortNumber(device.device_id)),
      ],
      [t('Signed in', '登录时间'), (device) => when(device.signed_in_at)],
    ],
    acts: ({ device_id, is_current }) => [
      !is_current &&
        atOnce(t('Sign it out', '使其下线'), () => api.post('/api/auth/sign-out', { device_id })),
    ],
  },
)
</script>

<template>
  <div class="card stack">
    <h2>{{ nameOrNone(profile?.name) }}</h2>
    <div class="row">
      <el-tag v-for="role in profile?.roles" :key="roleName(role)" round>{{ roleName(role) }}</el-tag>
      <p v-if="!profile?.roles.length" class="note">
        {{
          t(
            'You hold no role. Ask your manager for an invitation link.',
            '您还没有任何角色，请向负责人索取邀请链接。',
          )
        }}
      </p>
    </div>
    <ActBar :acts />
  </div>
  <h2>{{ t('Where you are signed in', '已登录设备') }}</h2>
  <PagedList :table="devices" />
</template>
