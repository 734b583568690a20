<script setup lang="ts">
// A card and not a dialog, so that it never covers a door's button or an emergency code.

import { t } from '@/core/language'
import { agree } from '@/privacy/agreement'
import { putOffReminder } from '@/privacy/reminder'
</script>

<template>
  <view class="card" role="region" :aria-label="t('Your privacy', '隐私保护')">
    <UiRow
      :title="t('Privacy policy and terms', '隐私政策与用户协议')"
      :note="t('Please read the current version, and agree to it.', '请阅读并同意最新版本。')"
      to="privacy"
    />
    <view class="muted">
      {{
        t(
          'If you decline, you cannot place new orders, book, top up, or use the camera or your position. You can still browse, open doors, pay existing bills, get refunds, download your data and delete your account.',
          '不同意将无法下新订单、预约、充值，也无法使用相机和定位。您仍可浏览、开门、支付已有账单、退款、下载个人数据和注销账号。',
        )
      }}
    </view>
    <view class="pair">
      <UiButton small :label="t('Decline', '不同意')" @press="putOffReminder" />
      <UiButton small kind="primary" :label="t('Agree', '同意')" :act="agree" />
    </view>
  </view>
</template>
