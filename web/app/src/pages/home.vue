<script setup lang="ts">
import { onLoad } from '@dcloudio/uni-app'
import { computed, ref } from 'vue'

import { presentWechatCode } from '@/accounts/wechat'
import { perform } from '@/core/act'
import { api } from '@/core/api'
import { tell } from '@/core/feedback'
import { distance, dotted } from '@/core/format'
import { say, t } from '@/core/language'
import { destinationOf, queryOf } from '@/core/links'
import { go } from '@/core/navigation'
import BookAgain from '@/loyalty/BookAgain.vue'
import DueOrders from '@/orders/DueOrders.vue'
import { endOauth } from '@/platform/oauth-state'
import type { IconName } from '@/ui/icons'
import { iconOf, type ListedVenue, offersOf, useVenues } from '@/venues/venues'
import AdmissionCard from '@/visits/AdmissionCard.vue'
import { useAdmissions } from '@/visits/doors'
import { platform } from '@platform'
import type { Phrase } from '@shared/language'

const admissions = useAdmissions()
const venues = useVenues()
const metresTo = ref<Record<string, number>>({})

const nearestFirst = computed(() => {
  const metres = ({ venue_id }: ListedVenue) => metresTo.value[venue_id] ?? Number.MAX_SAFE_INTEGER
  return [...(venues.data ?? [])].sort((a, b) => metres(a) - metres(b))
})

const SHORTCUTS: { to: string; icon: IconName; name: Phrase }[] = [
  { to: 'services', icon: 'service', name: ['Services', '上门服务'] },
  { to: 'mall', icon: 'mall', name: ['Mall', '商城'] },
  { to: 'bookings', icon: 'calendar', name: ['My classes', '我的课程'] },
  { to: 'coupons', icon: 'coupon', name: ['Coupons', '优惠券'] },
]

onLoad(async (pageQuery = {}) => {
  const query = platform.takeLaunchQuery(pageQuery)
  const { code, state } = query
  if (code && endOauth(state)) await perform(() => presentWechatCode(code))
  const destination = destinationOf(query)
  if (destination) go(destination)
})

async function scan() {
  const text = await platform.scan()
  if (text === null) return
  const destination = destinationOf(queryOf(text))
  if (destination) go(destination)
  else tell(t('That is not a code of a table, room or door.', '这不是球桌、包厢或门锁的二维码。'))
}

async function sortByDistance() {
  const nearby = await api.all('/api/venue/nearby', await platform.locate())
  metresTo.value = Object.fromEntries(nearby.map((venue) => [venue.venue_id, venue.distance_metres]))
  if (nearby.length === 0) tell(t('No venue is near you.', '附近暂无门店。'))
}

function distanceTo({ venue_id }: ListedVenue): string {
  const metres = metresTo.value[venue_id]
  return metres === undefined ? '' : distance(metres)
}
</script>

<template>
  <UiScreen title="Nightdesk" tab="home">
    <UiState v-if="admissions.error" :load="admissions" />
    <AdmissionCard v-for="admission in admissions.data" :key="admission.order_id" :admission="admission" />
    <DueOrders />
    <view :class="admissions.data?.length ? 'card' : 'hero'">
      <view class="line">
        <UiIcon name="scan" :size="36" />
        <view class="grow">
          <view class="title">{{ t('Scan and start', '扫码即用') }}</view>
          <view class="muted">{{ t('The code on a table or door', '扫描球桌或门上的二维码') }}</view>
        </view>
        <UiButton :label="t('Scan', '扫一扫')" :act="scan" />
      </view>
    </view>
    <view class="card">
      <view class="shortcuts">
        <view
          v-for="shortcut in SHORTCUTS"
          :key="shortcut.to"
          class="shortcut"
          role="button"
          tabindex="0"
          @click="go(shortcut.to)"
        >
          <view class="badge"><UiIcon :name="shortcut.icon" :size="24" /></view>
          {{ say(shortcut.name) }}
        </view>
      </view>
    </view>
    <view class="card">
      <view class="line">
        <view class="strong grow">{{ t('Venues', '门店') }}</view>
        <UiButton small :label="t('Near me', '离我最近')" :act="sortByDistance" />
      </view>
      <UiRow
        v-for="venue in nearestFirst"
        :key="venue.venue_id"
        :icon="iconOf(venue)"
        :title="venue.name"
        :note="dotted(offersOf(venue), venue.address)"
        :value="distanceTo(venue)"
        :to="`venue?venueId=${venue.venue_id}`"
      />
      <UiState :load="venues" :empty="t('No venue has opened yet.', '暂无门店。')" />
    </view>
    <BookAgain />
  </UiScreen>
</template>

<style scoped>
.shortcuts {
  display: grid;
  grid-template-columns: repeat(4, 1fr);
}
.shortcut {
  display: flex;
  flex-direction: column;
  align-items: center;
  gap: 6px;
  font-size: 13px;
  cursor: pointer;
}
</style>
