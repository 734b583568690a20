<script setup lang="ts">
import { computed, reactive, ref } from 'vue'

import LanguageSwitch from '@/accounts/LanguageSwitch.vue'
import PhoneForm from '@/accounts/PhoneForm.vue'
import { continueWithWechat } from '@/accounts/wechat'
import { brandName } from '@/brand/brand'
import BrandLogo from '@/brand/BrandLogo.vue'
import { runs } from '@/brand/businesses'
import { readPlatformDetail } from '@/brand/reading'
import { api } from '@/core/api'
import { dotted } from '@/core/format'
import { t } from '@/core/language'
import { useLoad } from '@/core/load'
import { goBack } from '@/core/navigation'
import { deviceId, saveSession } from '@/core/session'
import { agree, readDocuments } from '@/privacy/agreement'
import ConsentBox from '@/privacy/ConsentBox.vue'
import { platform } from '@platform'

const isTicked = ref(false)
const isStaff = ref(false)
const staff = reactive({ username: '', password: '' })

const offers = computed(() =>
  dotted(
    runs('visits') && t('Rooms and tables', '场地预订'),
    runs('classes') && t('Classes', '课程'),
    runs('services') && t('Help at home', '上门服务'),
    runs('mall') && t('Mall', '商城'),
  ),
)

// The link to the logo may have run out since the app opened.
useLoad(readPlatformDetail)
// Tells which version the tick is for. Signing in does not wait for it.
useLoad(readDocuments)

async function requireTick() {
  if (!isTicked.value)
    throw new Error(
      t(
        'First tick the box to agree to the privacy policy and the terms.',
        '请先勾选同意《隐私政策》和《用户协议》。',
      ),
    )
  await agree()
}

async function withPhone(phone: string, code: string) {
  await requireTick()
  saveSession(await api.post('/api/auth/phone', { phone, code, device_id: deviceId() }))
  goBack()
}

async function withPassword() {
  await requireTick()
  saveSession(await api.post('/api/admin/auth/login', { ...staff, device_id: deviceId() }))
  goBack()
}

async function withWechat() {
  await requireTick()
  await continueWithWechat()
  goBack()
}
</script>

<template>
  <UiScreen :title="t('Sign in', '登录')">
    <view class="hero">
      <BrandLogo :size="64" />
      <view>
        <view class="figure">{{ brandName }}</view>
        <view class="muted">{{ offers }}</view>
      </view>
      <UiButton
        v-if="platform.wechat"
        kind="bright"
        :label="t('Continue with WeChat', '微信登录')"
        :act="withWechat"
      />
    </view>
    <ConsentBox v-model="isTicked" />
    <view v-if="isStaff" class="card">
      <UiField v-model="staff.username" :label="t('User name', '用户名')" :most="64" />
      <UiField v-model="staff.password" secret :label="t('Password', '密码')" :most="128" />
      <UiButton
        kind="primary"
        :label="t('Sign in', '登录')"
        :disabled="!staff.username || !staff.password"
        :act="withPassword"
      />
    </view>
    <view v-else class="card">
      <PhoneForm :label="t('Sign in', '登录')" :before-sending="requireTick" :submit="withPhone" />
    </view>
    <UiButton
      small
      :label="isStaff ? t('Use a mobile number', '手机号登录') : t('Staff: use a password', '员工密码登录')"
      @press="isStaff = !isStaff"
    />
    <LanguageSwitch />
  </UiScreen>
</template>
