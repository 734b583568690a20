<script setup lang="ts">
import { api } from '@/core/api'
import { t } from '@/core/language'
import { deviceId, saveSession } from '@/core/session'
import { defineForm } from '@/forms/form'
import FormView from '@/forms/FormView.vue'
import { code, password } from '@/forms/inputs'

import EntranceCard from './EntranceCard.vue'

const form = defineForm({
  quiet: true,
  fields: {
    username: code(t('User name', '用户名'), { wide: true }, 'username'),
    password: password(t('Password', '密码')),
  },
  submit: (given) => api.post('/api/admin/auth/login', { ...given, device_id: deviceId() }).then(saveSession),
})
</script>

<template>
  <EntranceCard :heading="t('Nightdesk console', 'Nightdesk 管理后台')">
    <FormView :form :label="t('Sign in', '登录')" />
    <small>
      {{ t('New here? Ask your manager for an invitation link.', '还没有账号？请向负责人索取邀请链接。') }}
    </small>
  </EntranceCard>
</template>
