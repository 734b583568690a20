<script setup lang="ts">
import { useRoute, useRouter } from 'vue-router'

import { api } from '@/core/api'
import { t } from '@/core/language'
import { deviceId, saveSession } from '@/core/session'
import { defineForm } from '@/forms/form'
import FormView from '@/forms/FormView.vue'
import { password } from '@/forms/inputs'

import EntranceCard from './EntranceCard.vue'

const router = useRouter()
const token = String(useRoute().query.token ?? '')

const reset = defineForm({
  note: t('All your other devices are signed out.', '您的其他设备都将退出登录。'),
  fields: {
    password: password(t('New password', '新密码'), { isNew: true }),
  },
  async submit({ password }) {
    const { username } = await api.post('/api/admin/auth/reset-password', { token, password })
    saveSession(await api.post('/api/admin/auth/login', { username, password, device_id: deviceId() }))
    await router.replace('/account')
  },
})
</script>

<template>
  <EntranceCard :heading="t('Choose a new password', '设置新密码')">
    <FormView :form="reset" :label="t('Save and sign in', '保存并登录')" />
  </EntranceCard>
</template>
