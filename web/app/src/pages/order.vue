<script setup lang="ts">
import { onLoad } from '@dcloudio/uni-app'
import { computed, watch } from 'vue'

import OwnCard from '@/cards/OwnCard.vue'
import { api } from '@/core/api'
import { period } from '@/core/format'
import { say, t } from '@/core/language'
import { useLoad } from '@/core/load'
import { startOver } from '@/core/navigation'
import DrinksBill from '@/drinks/DrinksBill.vue'
import DrinksHandover from '@/drinks/DrinksHandover.vue'
import GymDoor from '@/gym/GymDoor.vue'
import { useGym } from '@/gym/status'
import JobPanel from '@/home-services/JobPanel.vue'
import SubOrderCard from '@/mall/SubOrderCard.vue'
import CancelButton from '@/orders/CancelButton.vue'
import DamageCard from '@/orders/DamageCard.vue'
import OrderBill from '@/orders/OrderBill.vue'
import OrderInvoice from '@/orders/OrderInvoice.vue'
import { stateOf, titleOf } from '@/orders/orders'
import PayPanel from '@/orders/PayPanel.vue'
import HouseRules from '@/venues/HouseRules.vue'
import VenuePhone from '@/venues/VenuePhone.vue'
import { cancellingTerms } from '@/visits/cancelling'
import DoorControls from '@/visits/DoorControls.vue'
import { useAdmissions } from '@/visits/doors'
import VisitActions from '@/visits/VisitActions.vue'
import VisitClock from '@/visits/VisitClock.vue'
import VoucherProgress from '@/vouchers/VoucherProgress.vue'
import { ORDER_KINDS } from '@shared/words'

const props = defineProps<{ orderId: string; cashier?: string }>()

/** WeChat's notification can be late or lost, so after the cashier we ask it ourselves, a few times. */
let paymentChecks = props.cashier ? 3 : 0

const load = useLoad(
  async () => {
    const order_id = props.orderId
    const order = await api.get('/api/order/detail', { order_id })
    const mayBePaid = order.due_fen > 0 || order.state === 'expired'
    if (!mayBePaid || paymentChecks-- <= 0) return order
    return { ...order, ...(await api.post('/api/order/start', { order_id }).catch(() => null)) }
  },
  { every: 5 },
)
const order = computed(() => load.data)

const progress = computed(() => {
  const { state, visit } = order.value ?? {}
  return state && [state, visit?.problem, visit?.resource_id, visit?.start].join()
})
const admissions = useAdmissions()
const admission = computed(() => admissions.data?.find(({ order_id }) => order_id === props.orderId))
watch(progress, (_, before) => before && admissions.reload())

const venueId = computed(() => order.value?.visit?.venue_id ?? order.value?.scope.venue_id)
const venue = useLoad(async () =>
  venueId.value ? api.get('/api/venue/detail', { venue_id: venueId.value }) : null,
)

const hostsDrinks = computed(() =>
  (admissions.data ?? []).some(
    ({ order_id, is_host }) => is_host && order_id === order.value?.room?.visit_id,
  ),
)
const redemptionId = computed(() => order.value?.visit?.redemption_id)
const gymId = computed(() => {
  const card = order.value?.card
  return card?.opens_door && card.state === 'active' ? venueId.value : null
})
const gym = useGym(() => (gymId.value ? { venue_id: gymId.value } : null))

// A WeChat message can link to this page, but cannot name the order.
onLoad(() => props.orderId || startOver('orders'))

const subtitle = computed(() => {
  if (!order.value) return ''
  const { visit, kind } = order.value
  if (order.value.room) return t('Drinks and snacks', '酒水零食')
  if (!visit) return say(ORDER_KINDS[kind])
  const end = order.value.state === 'settled' ? (visit.ended_at ?? visit.end) : visit.end
  return period({ start: visit.start, end }, visit.time_zone)
})
</script>

<template>
  <UiScreen :title="t('Order', '订单详情')" :load="load">
    <template v-if="order">
      <view class="hero">
        <view class="line">
          <view class="grow">
            <view class="title">{{ titleOf(order) }}</view>
            <view class="muted">{{ subtitle }}</view>
          </view>
          <UiTag :words="stateOf(order)" />
        </view>
        <VisitClock
          v-if="order.visit && !order.is_over && order.state !== 'unpaid'"
          :order="order"
          :visit="order.visit"
        />
        <DoorControls v-if="admission && !order.is_over" :admission="admission" />
        <UiState v-else-if="order.visit && admissions.error" :load="admissions" />
      </view>
      <view v-if="!order.is_taken_up && !order.is_over" class="notice tone-primary">
        {{
          t(
            'Staff made this order for you. It becomes yours when you use it or pay for it. Until then you owe nothing.',
            '这是门店代您下的订单。使用或支付后即视为接受，在此之前您不会产生欠款。',
          )
        }}
      </view>
      <DamageCard v-if="order.damage" :order="order" :damage="order.damage" />
      <VoucherProgress
        v-if="redemptionId"
        :redemption-id="redemptionId"
        :is-given-back="order.state === 'cancelled'"
      />
      <GymDoor v-if="gym.data" :gym="gym.data.status" :phone="gym.data.phone" />
      <OwnCard v-if="order.card" :card="order.card" />
      <DrinksHandover v-if="order.room" :order="order" :room="order.room" :is-host="hostsDrinks" />
      <PayPanel v-if="order.due_fen > 0" :order="order" />
      <HouseRules
        v-if="order.state === 'unpaid' && venue.data?.house_rules"
        :rules="venue.data.house_rules"
      />
      <VisitActions
        v-if="order.visit && !order.is_over && order.state !== 'unpaid'"
        :order="order"
        :visit="order.visit"
      />
      <view
        v-if="
          order.visit?.arrival === 'reserved' &&
          order.is_taken_up &&
          ['unpaid', 'reserved'].includes(order.state)
        "
        class="muted"
      >
        {{ cancellingTerms(order.visit, order.state !== 'unpaid') }}
      </view>
      <JobPanel v-if="order.job" :order="order" :job="order.job" />
      <SubOrderCard v-for="part in order.sub_orders" :key="part.shop_id" :order="order" :part="part" />
      <view
        v-if="order.class_id || order.pass || order.card || order.game_id || order.kind === 'top_up'"
        class="card"
      >
        <UiRow
          v-if="order.class_id"
          icon="gym"
          :title="t('The class', '查看课程')"
          :to="`class?classId=${order.class_id}`"
        />
        <UiRow v-if="order.pass" icon="coupon" :title="t('My passes', '我的次卡')" to="passes" />
        <UiRow v-if="order.card" icon="card" :title="t('My cards', '我的卡')" to="cards" />
        <UiRow
          v-if="order.game_id"
          icon="partners"
          :title="t('The game', '查看球局')"
          :to="`game?gameId=${order.game_id}`"
        />
        <UiRow v-if="order.kind === 'top_up'" icon="wallet" :title="t('Wallet', '钱包')" to="wallet" />
      </view>
      <view v-if="venue.data" class="card">
        <UiRow
          icon="place"
          :title="venue.data.name"
          :note="venue.data.address"
          :to="`venue?venueId=${venueId}`"
        />
        <view v-if="venue.data.directions && !order.is_over" class="lines">{{ venue.data.directions }}</view>
        <VenuePhone v-if="!admission?.problem" :phone="venue.data.phone" />
      </view>
      <OrderBill :order="order"><OrderInvoice :order="order" /></OrderBill>
      <DrinksBill v-if="order.visit?.has_drinks" :visit-id="orderId" />
      <CancelButton :order="order" />
      <view class="pair">
        <UiButton small :label="t('Complain', '投诉')" :to="`complaints?order=${orderId}`" />
        <UiButton small :label="t('Home', '返回首页')" @press="startOver()" />
      </view>
    </template>
  </UiScreen>
</template>
