<script setup lang="ts">
import { ref } from 'vue'

import CheckInSheet from '@/classes/CheckInSheet.vue'
import { standingOf } from '@/classes/classes'
import { api, publicUrl } from '@/core/api'
import { period } from '@/core/format'
import { t } from '@/core/language'
import { useList } from '@/core/list'
import { choicesOf } from '@/core/options'
import { userId } from '@/core/session'
import { copy } from '@/privacy/gate'
import { useVenues } from '@/venues/venues'

const view = ref<'coming' | 'past'>('coming')
const isCheckingIn = ref(false)
const bookings = useList(
  (cursor) => api.get('/api/class/bookings', { past: view.value === 'past', cursor }),
  { every: 20 },
)
const venues = useVenues()

const copyFeed = async () => copy(publicUrl + (await api.get('/api/feed/link', {})).path)
const resetFeed = async () => copy(publicUrl + (await api.post('/api/feed/reset', {})).path)
</script>

<template>
  <UiScreen :title="t('My classes', '我的课程')">
    <UiChoices
      v-model="view"
      :choices="choicesOf({ coming: ['Coming', '即将开始'], past: ['Past', '历史'] })"
    />
    <view class="card">
      <UiRow
        v-for="booking in bookings.data?.items"
        :key="booking.class_id"
        :title="booking.class.name"
        :note="period(booking.class, booking.class.time_zone)"
        :to="`class?classId=${booking.class_id}`"
      >
        <UiTag :words="standingOf(booking)" />
      </UiRow>
      <UiState :load="bookings" :empty="t('No classes here yet.', '暂无课程。')" />
    </view>
    <view class="card">
      <UiRow
        v-for="venue in venues.data?.filter(({ has_classes }) => has_classes)"
        :key="venue.venue_id"
        icon="gym"
        :title="venue.name"
        :note="t('Timetable', '课表')"
        :to="`classes?venue=${venue.venue_id}`"
      />
      <UiRow icon="coupon" :title="t('My passes', '我的次卡')" to="passes" />
    </view>
    <view v-if="userId" class="card">
      <view class="muted">
        {{
          t(
            'A calendar app can follow your classes through a private link.',
            '可通过专属链接在日历应用中订阅课程。',
          )
        }}
      </view>
      <view class="pair">
        <UiButton small :label="t('Copy the link', '复制链接')" :act="copyFeed" />
        <UiButton
          small
          :label="t('Replace the link', '重置链接')"
          :confirm="t('The old link stops working.', '旧链接将失效。')"
          :act="resetFeed"
        />
      </view>
    </view>
    <view v-if="userId" class="dock">
      <UiButton kind="primary" :label="t('Check-in code', '签到码')" @press="isCheckingIn = true" />
    </view>
    <CheckInSheet v-if="isCheckingIn" @close="isCheckingIn = false" />
  </UiScreen>
</template>
