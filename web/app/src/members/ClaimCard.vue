<script setup lang="ts">
import { computed, ref } from 'vue'

import { perform } from '@/core/act'
import { api } from '@/core/api'
import { tell } from '@/core/feedback'
import { t } from '@/core/language'
import { useLoad } from '@/core/load'
import { userId } from '@/core/session'
import { answerPhoneButton, type PhoneAnswer } from '@/members/claiming'
import { hasAgreed } from '@/privacy/agreement'
import { requireConsent } from '@/privacy/gate'
import { platform } from '@platform'

const profile = useLoad(async () => (userId.value ? api.get('/api/user/profile', {}) : null))
const isBusy = ref(false)

/** WeChat gives the number only of the account that is signed in with it. */
const isOneTap = computed(
  () =>
    platform.wechat?.identity === 'mini_program' &&
    (!userId.value || !!profile.data?.platforms.includes('mini_program')),
)
const isOffered = computed(() =>
  userId.value ? !!profile.data && !profile.data.platforms.includes('phone') : isOneTap.value,
)
const label = computed(() => t('Claim your balance', '领取余额'))

/** WeChat's button cannot be held back once it is tapped, so it appears only after consent. */
async function askFirst() {
  await requireConsent()
  tell(t('Now tap it again, to choose your number.', '请再点一次，选择手机号。'))
}

async function answer(event: unknown) {
  if (isBusy.value) return
  isBusy.value = true
  await perform(() => answerPhoneButton((event as { detail: PhoneAnswer }).detail))
  isBusy.value = false
}
</script>

<template>
  <view v-if="isOffered" class="card">
    <UiRow
      :title="t('Already a member?', '已是门店会员？')"
      :note="
        t(
          'Your phone number finds your balance, cards, vouchers, passes and points.',
          '验证手机号，找回余额、会员卡、团购券、次卡和积分',
        )
      "
    >
      <button
        v-if="isOneTap && hasAgreed"
        class="button primary small"
        :class="{ off: isBusy }"
        :aria-busy="isBusy"
        :open-type="isBusy ? undefined : 'getPhoneNumber'"
        @getphonenumber="answer"
      >
        {{ label }}
      </button>
      <UiButton v-else-if="isOneTap" small kind="primary" :label="label" :act="askFirst" />
      <UiButton v-else small kind="primary" :label="label" to="claim" />
    </UiRow>
  </view>
</template>
