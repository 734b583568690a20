<script setup lang="ts">
import { buy } from '@/cards/cards'
import { api } from '@/core/api'
import { t } from '@/core/language'
import { userId } from '@/core/session'
import VenuePhone from '@/venues/VenuePhone.vue'
import { useUnlock } from '@/visits/unlock'
import UnlockNotice from '@/visits/UnlockNotice.vue'
import { yuan } from '@shared/money'
import type { Schemas } from '@shared/routes'
import type { Words } from '@shared/words'

const props = defineProps<{ gym: Schemas['GymStatus']; phone?: string | null; deviceId?: string }>()

const CROWDS: Words<Schemas['Crowd']> = {
  quiet: ['Quiet', '人少', 'success'],
  moderate: ['Fairly busy', '适中', 'warning'],
  busy: ['Busy', '拥挤', 'danger'],
}

const { state, emergencyCode, unlock } = useUnlock()
const enter = () =>
  unlock(() => api.post('/api/gym/enter', { venue_id: props.gym.venue_id, device_id: props.deviceId }))
</script>

<template>
  <view class="card" role="region" :aria-label="t('The gym', '健身房')">
    <UiRow
      icon="gym"
      :title="gym.name"
      :note="
        t(
          `About ${gym.people} in now, with room for ${gym.capacity}`,
          `当前约 ${gym.people} 人，可容纳 ${gym.capacity} 人`,
        )
      "
    >
      <UiTag :words="CROWDS[gym.crowd]" />
    </UiRow>
    <UiButton v-if="!userId" :label="t('Sign in to open the door', '登录后开门')" to="sign-in" />
    <template v-else-if="!gym.refusal">
      <UiButton kind="bright" :label="t('Open the street door', '打开大门')" :act="enter" />
      <view v-if="gym.admission?.title" class="muted centred">{{ gym.admission.title }}</view>
    </template>
    <view v-else-if="state === 'idle'" class="notice tone-warning">{{ gym.refusal }}</view>
    <view v-if="emergencyCode" class="notice tone-warning strong" role="alert">
      {{
        t(
          `Type ${emergencyCode} on the lock of the street door.`,
          `请在大门锁上输入应急密码 ${emergencyCode}。`,
        )
      }}
    </view>
    <UnlockNotice v-else-if="state !== 'idle'" :state="state" />
    <VenuePhone v-if="state === 'slow' || state === 'failed'" :phone="phone" />
    <template v-if="!userId || (gym.refusal && state === 'idle')">
      <UiRow
        v-for="ticket in gym.day_tickets"
        :key="ticket.product_id"
        :title="ticket.name"
        :note="t('The door opens once it is paid', '支付后即可开门')"
        :value="yuan(ticket.price_fen)"
      >
        <UiButton small kind="primary" :label="t('Buy', '购买')" :act="() => buy(gym.venue_id, ticket)" />
      </UiRow>
    </template>
  </view>
</template>
