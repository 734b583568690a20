<script setup lang="ts">
import { ref } from 'vue'

import LanguageSwitch from '@/account/LanguageSwitch.vue'
import PhoneForm from '@/account/PhoneForm.vue'
import { continueWithWechat } from '@/account/wechat'
import { api } from '@/core/api'
import { tell } from '@/core/feedback'
import { when } from '@/core/format'
import { t } from '@/core/language'
import { useLoad } from '@/core/load'
import { startOver } from '@/core/navigation'
import { saveSession, userId } from '@/core/session'
import { keepInCart } from '@/mall/cart'
import { platform } from '@platform'

const name = ref('')
const isLinkingPhone = ref(false)

const account = useLoad(async () => {
  if (!userId.value) return null
  const [profile, devices] = await Promise.all([
    api.get('/api/user/profile', {}),
    api.all('/api/auth/devices', {}),
  ])
  name.value ||= profile.name ?? ''
  return { ...profile, devices }
})

async function rename() {
  await api.post('/api/user/update', { name: name.value.trim() })
  tell(t('Saved', '已保存'))
}

async function linkPhone(phone: string, code: string) {
  await api.post('/api/auth/link', { platform: 'phone', phone, code })
  isLinkingPhone.value = false
}

async function leave(path: '/api/auth/sign-out' | '/api/user/delete') {
  await api.post(path, {})
  saveSession(null)
  keepInCart([])
  startOver()
}
</script>

<template>
  <UiScreen :title="t('Settings', '设置')">
    <view class="card"><LanguageSwitch /></view>
    <UiState :load="account" />
    <template v-if="account.data">
      <view class="card">
        <UiField v-model="name" :label="t('Name', '名字')" />
        <UiButton
          :label="t('Save', '保存')"
          :disabled="!name.trim() || name === account.data.name"
          :act="rename"
        />
      </view>
      <view class="card">
        <UiRow
          :title="t('Mobile number', '手机号')"
          :note="
            t('Urgent messages, such as a door code, also come by SMS.', '应急密码等紧急消息会同时发送短信。')
          "
          :value="account.data.platforms.includes('phone') ? t('Change', '更换') : t('Add', '绑定')"
          tappable
          @press="isLinkingPhone = true"
        />
        <UiButton
          v-if="platform.wechat && !account.data.platforms.includes(platform.wechat.identity)"
          :label="t('Link WeChat', '绑定微信')"
          :act="continueWithWechat"
        />
      </view>
      <view class="card">
        <UiRow
          v-for="device in account.data.devices"
          :key="device.device_id"
          :title="device.is_current ? t('This device', '本机') : t('Another device', '其他设备')"
          :note="`${t('Signed in', '登录于')} ${when(device.signed_in_at)}`"
        >
          <UiButton
            small
            :label="t('Sign out', '退出登录')"
            :act="
              () =>
                device.is_current
                  ? leave('/api/auth/sign-out')
                  : api.post('/api/auth/sign-out', { device_id: device.device_id })
            "
          />
        </UiRow>
      </view>
      <UiButton
        kind="danger"
        :label="t('Delete my account', '注销账号')"
        :confirm="
          t(
            'Your name, addresses, messages, points and any wallet bonus are erased. This cannot be undone.',
            '您的名字、地址、消息、积分和钱包赠送金额将被清除，且无法恢复。',
          )
        "
        :act="() => leave('/api/user/delete')"
      />
    </template>
    <UiSheet v-if="isLinkingPhone" :title="t('Mobile number', '手机号')" @close="isLinkingPhone = false">
      <PhoneForm :label="t('Save', '保存')" :submit="linkPhone" />
    </UiSheet>
  </UiScreen>
</template>
