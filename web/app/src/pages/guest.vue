<script setup lang="ts">
import { api } from '@/core/api'
import { t } from '@/core/language'
import { startOver } from '@/core/navigation'

const props = defineProps<{ pass: string }>()

async function join() {
  await api.post('/api/guest/join', { pass: props.pass })
  startOver()
}
</script>

<template>
  <UiScreen :title="t('Invitation', '邀请')">
    <view class="hero">
      <UiIcon name="door" :size="36" />
      <view class="title">{{ t('A friend has invited you', '好友邀请您同行') }}</view>
      <view class="muted">
        {{
          t(
            'As a guest you can open the doors and call for help. You pay nothing.',
            '作为访客，您可以开门和呼叫工作人员，无需付款。',
          )
        }}
      </view>
      <UiButton kind="bright" :label="t('Join as a guest', '接受邀请')" :act="join" />
    </view>
  </UiScreen>
</template>
