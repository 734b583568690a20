<script setup lang="ts">
import { onShow } from '@dcloudio/uni-app'

import { perform } from '@/core/act'
import { api } from '@/core/api'
import { dotted, period } from '@/core/format'
import { t } from '@/core/language'
import { useLoad } from '@/core/load'
import { go, startOver } from '@/core/navigation'
import { userId } from '@/core/session'
import { store, stored } from '@/core/storage'

const props = defineProps<{ pass: string }>()

/** The pass that was accepted before signing in. It is stored, since WeChat's sign-in leaves the page. */
const KEY = 'nightdesk.app.invitation'

const invitation = useLoad(() => api.get('/api/guest/preview', { pass: props.pass }))

async function join() {
  if (!userId.value) {
    store(KEY, props.pass)
    return go('sign-in')
  }
  await api.post('/api/guest/join', { pass: props.pass })
  startOver()
}

onShow(() => {
  const wasAccepted = stored<string>(KEY) === props.pass
  store(KEY, null)
  if (wasAccepted && userId.value) void perform(join)
})
</script>

<template>
  <UiScreen :title="t('Invitation', '邀请')" :load="invitation">
    <template v-if="invitation.data">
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
      <view class="card">
        <UiRow
          icon="place"
          :title="dotted(invitation.data.venue_name, invitation.data.resource_name)"
          :note="invitation.data.address"
        />
        <UiRow icon="calendar" :title="period(invitation.data.stay, invitation.data.time_zone)" />
      </view>
    </template>
  </UiScreen>
</template>
