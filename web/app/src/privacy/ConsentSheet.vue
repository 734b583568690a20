<script setup lang="ts">
import { onHide, onShow } from '@dcloudio/uni-app'
import { onUnmounted, ref, watch } from 'vue'

import { t } from '@/core/language'
import { AGREE_BUTTON_ID } from '@/platform/platform'
import { agree } from '@/privacy/agreement'
import { consentQuestion } from '@/privacy/gate'
import PrivacyDocuments from '@/privacy/PrivacyDocuments.vue'
import { platform } from '@platform'

const isReading = ref(false)
watch(consentQuestion, () => (isReading.value = false))

/** WeChat shows its guide on a page of its own, and going there is no refusal. */
let isAtGuide = false

function openGuide() {
  isAtGuide = true
  platform.privacyGuide?.open()
}

async function accept() {
  await agree()
  consentQuestion.value?.answer(true)
}

const decline = () => consentQuestion.value?.answer(false)

onShow(() => (isAtGuide = false))
onHide(() => isAtGuide || decline())
onUnmounted(decline)
</script>

<template>
  <UiSheet v-if="consentQuestion" :title="t('Your privacy', '隐私保护')" @close="decline">
    <view>
      {{
        t(
          'Before we sign you in, take a new order, booking or top-up, or use your phone number, position, camera, photos or clipboard, please read and agree to the following. You can still browse if you do not.',
          '在登录、下单、预约、充值，或使用您的手机号、位置、相机、照片、剪贴板之前，请阅读并同意以下内容。不同意也可以继续浏览。',
        )
      }}
    </view>
    <PrivacyDocuments v-if="isReading" />
    <UiRow
      v-else
      :title="t('Privacy policy and terms', '隐私政策与用户协议')"
      tappable
      @press="isReading = true"
    />
    <UiRow v-if="consentQuestion.guide" :title="consentQuestion.guide" tappable @press="openGuide" />
    <view class="pair">
      <UiButton :label="t('Decline', '不同意')" @press="decline" />
      <button
        v-if="consentQuestion.guide !== null"
        :id="AGREE_BUTTON_ID"
        class="button primary"
        open-type="agreePrivacyAuthorization"
        @agreeprivacyauthorization="accept"
      >
        {{ t('Agree', '同意') }}
      </button>
      <UiButton v-else kind="primary" :label="t('Agree', '同意')" :act="accept" />
    </view>
  </UiSheet>
</template>
