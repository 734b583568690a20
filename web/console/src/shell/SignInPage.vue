<script setup lang="ts">
import { ref } from 'vue'

import { api } from '@/core/api'
import { t } from '@/core/language'
import { brand } from '@/core/platform'
import { deviceId, saveSession } from '@/core/session'
import { defineForm } from '@/forms/form'
import FormView from '@/forms/FormView.vue'
import { code, password } from '@/forms/inputs'
import TabChoice from '@/parts/TabChoice.vue'

import EntranceCard from './EntranceCard.vue'
import { phoneProof } from './phoneProof'

const way = ref('password')
const ways = [
  { value: 'password', label: t('By password', '密码登录') },
  { value: 'phone', label: t('By SMS', '短信登录') },
]

const byPassword = defineForm({
  quiet: true,
  fields: {
    username: code(t('User name', '用户名'), { wide: true }, 'username'),
    password: password(t('Password', '密码')),
  },
  submit: (given) => api.post('/api/admin/auth/login', { ...given, device_id: deviceId() }).then(saveSession),
})

const byPhone = defineForm({
  quiet: true,
  fields: { proof: phoneProof() },
  submit: ({ proof }) => api.post('/api/auth/phone', { ...proof, device_id: deviceId() }).then(saveSession),
})
</script>

<template>
  <EntranceCard :heading="t(`${brand.name} console`, `${brand.name} 管理后台`)">
    <TabChoice v-model="way" :options="ways" />
    <FormView v-if="way === 'password'" :form="byPassword" :label="t('Sign in', '登录')" />
    <FormView v-else :form="byPhone" :label="t('Sign in', '登录')" />
    <small>
      {{
        t(
          'A merchant who applied in the app signs in by SMS, or sets a password in the app. Staff ask their manager for an invitation link, or for a link to replace a forgotten password.',
          '在手机端入驻的商户可用短信登录，或先在手机端设置密码。员工请向负责人索取邀请链接；忘记密码也请找负责人重置。',
        )
      }}
    </small>
  </EntranceCard>
</template>
