<script setup lang="ts">
import { computed, ref } from 'vue'

import { brandName } from '@/brand/brand'
import { api } from '@/core/api'
import { t } from '@/core/language'
import { useLoad } from '@/core/load'
import { copy } from '@/privacy/gate'
import { yuan } from '@shared/money'

const props = defineProps<{ code?: string }>()

const load = useLoad(() => api.get('/api/referral/code', {}))
const referral = computed(() => load.data)
const inviter = ref(props.code ?? '')
</script>

<template>
  <UiScreen :title="t('Invite friends', '邀请有礼')" :load="load">
    <template v-if="referral">
      <view class="hero">
        <UiIcon name="gift" :size="36" />
        <view class="title">
          {{
            t(
              `${referral.inviter_points} points for you, ${referral.invitee_points} for your friend`,
              `您得 ${referral.inviter_points} 积分，好友得 ${referral.invitee_points} 积分`,
            )
          }}
        </view>
        <view class="muted">
          {{
            t(
              `Once they have spent ${yuan(referral.spend_fen)}. Rewarded so far: ${referral.rewarded} of ${referral.most}.`,
              `好友消费满 ${yuan(referral.spend_fen)} 后发放。已奖励 ${referral.rewarded}/${referral.most} 次。`,
            )
          }}
        </view>
        <view class="pair">
          <UiShare
            :label="t('Share the link', '分享链接')"
            :title="t(`Try ${brandName} with me`, `一起来用 ${brandName}`)"
            :query="`referral=${referral.code}`"
          />
          <UiButton :label="t('Copy my code', '复制邀请码')" :act="() => copy(referral!.code)" />
        </view>
      </view>
      <view v-if="referral.was_invited" class="notice tone-success">
        {{ t('You have named who invited you.', '您已填写邀请人。') }}
      </view>
      <view v-else class="card">
        <UiField v-model="inviter" :label="t('Were you invited? Their code', '好友的邀请码')" :most="128" />
        <UiButton
          :label="t('Accept the invitation', '接受邀请')"
          :disabled="!inviter.trim()"
          :act="() => api.post('/api/referral/accept', { code: inviter.trim() })"
        />
      </view>
    </template>
  </UiScreen>
</template>
