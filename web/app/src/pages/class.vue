<script setup lang="ts">
import { computed, ref } from 'vue'

import CheckInSheet from '@/classes/CheckInSheet.vue'
import { costOf, creditsOf, leavingTerms, payIfPending, seatsOf, standingOf } from '@/classes/classes'
import { api } from '@/core/api'
import { hasPassed, timeLeft } from '@/core/clock'
import { dotted, period, when } from '@/core/format'
import { t } from '@/core/language'
import { useLoad } from '@/core/load'
import { choicesOf } from '@/core/options'
import { userId } from '@/core/session'
import NotifyButton from '@/messaging/NotifyButton.vue'
import { placeOrder } from '@/orders/placing'
import type { Schemas } from '@shared/routes'
import { millis } from '@shared/time'

const props = defineProps<{ classId: string }>()

const load = useLoad(
  async () => {
    const [lesson, bookings] = await Promise.all([
      api.get('/api/class/detail', { class_id: props.classId }),
      userId.value ? api.all('/api/class/bookings', {}) : [],
    ])
    return {
      lesson,
      booking: bookings.find(({ class_id, state }) => class_id === props.classId && state !== 'cancelled'),
    }
  },
  { every: 10 },
)
const lesson = computed(() => load.data?.lesson)
const booking = computed(() => load.data?.booking)

const spot = ref<number>()
const tender = ref<Schemas['Tender']>()
const isCheckingIn = ref(false)

const isOpen = computed(
  () => lesson.value?.state === 'scheduled' && !hasPassed(lesson.value.booking_closes_at),
)
const isFull = computed(() => !!lesson.value && lesson.value.booked >= lesson.value.capacity)
const isOffered = computed(() => booking.value?.state === 'waiting' && !!booking.value.offer_until)
const canTakeSeat = computed(() => isOffered.value || (isOpen.value && !booking.value && !isFull.value))
const spots = computed(() =>
  Array.from({ length: lesson.value?.spots ?? 0 }, (_, index) => ({
    value: index + 1,
    label: String(index + 1),
    disabled: lesson.value?.spots_taken.includes(index + 1),
  })),
)

const name = computed(
  () => lesson.value && dotted(lesson.value.name, period(lesson.value, lesson.value.time_zone)),
)

const freeUntil = computed(() => {
  const { start = 0, rules } = lesson.value ?? {}
  return booking.value?.free_cancel_until ?? millis(start) - (rules?.free_cancel_before_seconds ?? 0) * 1000
})
// A seat that costs money has its order's page before anything is spent.
const lateTerms = computed(() =>
  lesson.value?.credits && tender.value !== 'money' && hasPassed(freeUntil.value)
    ? t(
        'Free cancellation has ended, so credits that you spend will not come back.',
        '已过免费取消时间，预约后次数不予退还。',
      )
    : undefined,
)

async function readWaitingTerms(): Promise<string> {
  const { credits: needed, price_fen } = lesson.value!
  const { credits } = await api.get('/api/pass/balance', {})
  if (!needed || price_fen || credits >= needed) return ''
  return t(
    `The seat takes ${creditsOf(needed)}, and you have ${credits}. You will need a pass to accept it.`,
    `该课程需要 ${creditsOf(needed)}，您剩余 ${credits} 次。需购买次卡后才能确认名额。`,
  )
}

const cancel = () =>
  api.post('/api/class/cancel', {
    class_id: props.classId,
    only_if_free: booking.value?.if_cancelled?.is_free ?? true,
  })

async function takeSeat() {
  const path = isOffered.value ? '/api/class/accept' : '/api/class/book'
  payIfPending(await placeOrder(path, { class_id: props.classId, spot: spot.value, pay_with: tender.value }))
  spot.value = undefined
}
</script>

<template>
  <UiScreen :title="t('Class', '课程详情')" :load="load">
    <template v-if="lesson">
      <view class="hero">
        <view class="line">
          <view class="grow">
            <view class="title">{{ lesson.name }}</view>
            <view class="muted">{{ period(lesson, lesson.time_zone) }}</view>
          </view>
          <UiTag :words="booking ? standingOf(booking) : seatsOf(lesson)" />
        </view>
        <view v-if="isOffered && booking?.offer_until" class="centred">
          <view class="muted">{{ t('It is kept for', '名额保留') }}</view>
          <view class="figure">{{ timeLeft(booking.offer_until) }}</view>
        </view>
        <view v-else-if="booking?.position" class="title centred">
          {{ t(`You are number ${booking.position} in line`, `您排在第 ${booking.position} 位`) }}
        </view>
        <template v-if="booking?.credits_short">
          <view class="notice tone-warning">
            {{
              lesson.price_fen
                ? t(
                    'You have too few credits, so the seat would be paid for in money.',
                    '您的次数不足，确认名额时需单次付费。',
                  )
                : t(
                    `You need ${creditsOf(booking.credits_short)} more for this seat.`,
                    `还差 ${creditsOf(booking.credits_short)}才能确认名额。`,
                  )
            }}
          </view>
          <UiButton
            kind="bright"
            :label="t('Buy a pass', '购买次卡')"
            :to="`passes?venue=${lesson.venue_id}`"
          />
        </template>
        <UiButton
          v-if="booking?.state === 'booked'"
          kind="bright"
          :label="t('Check-in code', '签到码')"
          @press="isCheckingIn = true"
        />
      </view>
      <view class="card">
        <UiFact :label="t('Costs', '费用')" :value="costOf(lesson)" />
        <UiFact :label="t('Seats taken', '已约人数')" :value="`${lesson.booked} / ${lesson.capacity}`" />
        <UiFact v-if="lesson.waiting" :label="t('Waiting', '候补人数')" :value="String(lesson.waiting)" />
        <UiFact v-if="booking?.spot" :label="t('Your spot', '您的位置')" :value="String(booking.spot)" />
        <UiFact
          :label="t('Free to cancel until', '免费取消截止')"
          :value="when(freeUntil, lesson.time_zone)"
        />
      </view>
      <view v-if="spots.length > 0 && (canTakeSeat || booking?.state === 'booked')" class="card">
        <UiChoices v-model="spot" layout="grid" :label="t('Pick a spot', '选择位置')" :choices="spots" />
        <UiButton
          v-if="booking?.state === 'booked' && spot"
          :label="t('Move to this spot', '换到该位置')"
          :act="takeSeat"
        />
      </view>
      <view v-if="canTakeSeat && lesson.credits && lesson.price_fen" class="card">
        <UiChoices
          v-model="tender"
          :label="t('Pay with', '支付方式')"
          :choices="choicesOf({ credits: ['Credits', '次卡'], money: ['Money', '单次付费'] })"
        />
      </view>
      <view v-if="lesson.credits" class="card">
        <UiRow
          icon="coupon"
          :title="t('Passes and credits', '次卡')"
          :to="`passes?venue=${lesson.venue_id}`"
        />
      </view>
      <NotifyButton v-if="booking" :templates="['waitlist_offer', 'class_changed', 'class_cancelled']" />
      <view class="dock">
        <UiButton
          v-if="booking && ['booked', 'waiting', 'pending'].includes(booking.state)"
          kind="danger"
          :label="
            booking.state === 'waiting'
              ? t('Leave the line', '退出候补')
              : t('Cancel the booking', '取消预约')
          "
          :about="name"
          :confirm="leavingTerms(booking)"
          :act="cancel"
        />
        <UiButton
          v-if="canTakeSeat"
          kind="primary"
          :label="isOffered ? t('Accept the seat', '确认名额') : t('Book', '预约')"
          :about="name"
          :confirm="lateTerms"
          :act="takeSeat"
        />
        <UiButton
          v-else-if="booking?.state === 'pending'"
          kind="primary"
          :label="t('Go and pay', '去支付')"
          :to="`order?orderId=${booking.order_id}`"
        />
        <UiButton
          v-else-if="!booking && isOpen"
          kind="primary"
          :label="t('Join the waitlist', '加入候补')"
          :about="name"
          :confirm="readWaitingTerms"
          :act="() => placeOrder('/api/class/wait', { class_id: classId })"
        />
        <UiButton
          v-else-if="!booking || ['attended', 'no_show'].includes(booking.state)"
          :label="t('See the timetable', '查看课表')"
          :to="`classes?venue=${lesson.venue_id}`"
        />
      </view>
      <CheckInSheet v-if="isCheckingIn" @close="isCheckingIn = false" />
    </template>
  </UiScreen>
</template>
