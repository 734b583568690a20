<script setup lang="ts">
import { ref } from 'vue'
import { useRoute, useRouter } from 'vue-router'

import { api } from '@/core/api'
import { t } from '@/core/language'
import { deviceId, saveSession, userId } from '@/core/session'
import { defineForm } from '@/forms/form'
import FormView from '@/forms/FormView.vue'
import { code, password, text } from '@/forms/inputs'
import TabChoice from '@/parts/TabChoice.vue'

import EntranceCard from './EntranceCard.vue'
import SignInPage from './SignInPage.vue'

const router = useRouter()
const invitation = String(useRoute().query.invitation ?? '')
const account = ref(userId.value ? 'mine' : 'new')
const accounts = [
  { value: 'new', label: t('New account', '注册新账号') },
  { value: 'mine', label: t('I have an account', '已有账号') },
]

const join = defineForm({
  fields: {
    name: text(t('Your name', '姓名'), { wide: true }),
    username: code(t('User name', '用户名'), { wide: true }, 'username'),
    password: password(t('Password', '密码'), { isNew: true }),
  },
  async submit(given) {
    const tokens = await api.post('/api/admin/auth/join', { ...given, invitation, device_id: deviceId() })
    saveSession(tokens)
    await router.replace('/')
  },
})

const accept = defineForm({
  note: t('The role is added to the account that is signed in.', '该角色将添加到当前登录的账号。'),
  fields: {},
  submit: () => api.post('/api/admin/auth/accept', { invitation }).then(() => router.replace('/')),
})
</script>

<template>
  <SignInPage v-if="account === 'mine' && !userId" />
  <EntranceCard v-else :heading="t('You are invited', '邀请您加入')">
    <TabChoice v-model="account" :options="accounts" />
    <FormView v-if="account === 'new'" :form="join" :label="t('Join', '加入')" />
    <FormView v-else :form="accept" :label="t('Accept the invitation', '接受邀请')" />
  </EntranceCard>
</template>
