<script setup lang="ts">
import { computed, ref } from 'vue'

import { runs } from '@/brand/businesses'
import { api } from '@/core/api'
import { hourly, lasting, period } from '@/core/format'
import { t } from '@/core/language'
import { useLoad } from '@/core/load'
import { go, showOrder } from '@/core/navigation'
import { userId } from '@/core/session'
import { placeOrder } from '@/orders/placing'
import PackageList from '@/packages/PackageList.vue'
import { useVenuePhotos } from '@/venues/photos'
import { hasGames, lengthsUnder } from '@/venues/venues'
import AdmissionCard from '@/visits/AdmissionCard.vue'
import { useAdmissions } from '@/visits/doors'
import { yuan } from '@shared/money'
import { RESOURCE_STATUSES } from '@shared/words'

/** `start` and `minutes` are a stay to book again. */
const props = defineProps<{ resourceId: string; start?: string; minutes?: string }>()

const chosenMinutes = ref(0)
const admissions = useAdmissions()
const due = useLoad(async () => (userId.value ? api.all('/api/order/list', { due: true }) : []), {
  every: 15,
})
const table = useLoad(
  async () => {
    const table = await api.get('/api/table/detail', { resource_id: props.resourceId })
    const venue = await api.get('/api/venue/detail', { venue_id: table.venue_id })
    return { ...table, venue }
  },
  { every: 15 },
)

const venueId = computed(() => table.data?.venue_id)
const photos = useVenuePhotos(() => venueId.value)
const ownPhotos = computed(() => photos.data?.by_resource[props.resourceId] ?? [])

const mine = computed(
  () => admissions.data?.filter(({ resource_id }) => resource_id === props.resourceId) ?? [],
)
/** A paid order has its admission card, but an unpaid one would hold the place with no way back to it. */
const holds = computed(() =>
  (due.data ?? []).flatMap(({ order_id, state, visit }) =>
    state === 'unpaid' && visit?.resource_id === props.resourceId ? [{ order_id, visit }] : [],
  ),
)
const isFree = computed(() => runs('visits') && table.data?.policy.walk_ins && table.data.status === 'free')
const longest = computed(() => table.data?.longest_walk_in_minutes ?? 0)
const canWalkIn = computed(() => isFree.value && longest.value > 0)
const prepaid = computed(() =>
  Math.min(chosenMinutes.value || (table.data?.policy.default_minutes ?? 0), longest.value),
)
const lengths = computed(() => {
  const policy = table.data?.policy
  return policy ? lengthsUnder(policy, [policy.default_minutes, 120, 180], { longest: longest.value }) : []
})
const calendar = computed(
  () =>
    `reserve?venue=${table.data?.venue_id}&room=${props.resourceId}${props.start ? `&at=${props.start}&length=${props.minutes}` : ''}`,
)

const walkIn = async () =>
  showOrder(await placeOrder('/api/order/create', { resource_id: props.resourceId, minutes: prepaid.value }))

async function askToJoin() {
  const { game_id } = await api.post('/api/game/ask-to-join', { resource_id: props.resourceId })
  go(`game?gameId=${game_id}`)
}
</script>

<template>
  <UiScreen :title="table.data?.venue.name ?? t('Room or table', '包厢或球桌')" :load="table">
    <template v-if="table.data">
      <AdmissionCard v-for="admission in mine" :key="admission.order_id" :admission="admission" />
      <UiPhotos v-if="ownPhotos.length > 0" :urls="ownPhotos" :label="t('Photos', '照片')" />
      <view class="card">
        <view class="line">
          <view class="title grow">{{ table.data.name }}</view>
          <UiTag :words="RESOURCE_STATUSES[table.data.status]" />
        </view>
        <UiRow
          v-for="hold in holds"
          :key="hold.order_id"
          :title="t('Your unpaid order holds it', '已为您的待支付订单保留')"
          :note="period(hold.visit, hold.visit.time_zone)"
          :value="t('Continue to pay', '继续支付')"
          :to="`order?orderId=${hold.order_id}`"
        />
        <UiFact :label="t('Rate now', '当前价格')" :value="hourly(table.data.hourly_fen)" />
        <UiFact :label="t('People', '可容纳人数')" :value="String(table.data.capacity)" />
        <UiFact
          v-if="table.data.deposit_fen"
          :label="t('Deposit', '押金')"
          :value="yuan(table.data.deposit_fen)"
        />
        <UiFact
          v-if="table.data.policy.minimum_spend_fen"
          :label="t('Minimum spend', '最低消费')"
          :value="yuan(table.data.policy.minimum_spend_fen)"
        />
        <UiFact
          :label="t('Unused time', '未用时长')"
          :value="
            table.data.policy.refund_unused_time ? t('Refunded', '按分钟退还') : t('Not refunded', '不退还')
          "
        />
      </view>
      <view v-if="canWalkIn" class="card">
        <UiChoices
          :model-value="prepaid"
          :label="t('Pay ahead for', '预付时长')"
          :choices="lengths"
          @update:model-value="chosenMinutes = $event"
        />
        <view v-if="lengths.some(({ value }) => value === longest)" class="muted">
          {{ t(`It is free for ${lasting(longest)} from now.`, `从现在起最多可用 ${lasting(longest)}。`) }}
        </view>
      </view>
      <view v-else-if="isFree" class="notice tone-warning">
        {{
          t(
            'There is too little time to start before its next booking, or closing.',
            '距下一场预订或打烊时间太近，暂时无法开台。',
          )
        }}
      </view>
      <PackageList
        v-if="runs('visits')"
        :venue-id="table.data.venue_id"
        :zone="table.data.venue.time_zone"
        :resource-id="resourceId"
      />
      <view class="card">
        <UiRow
          v-if="runs('visits')"
          icon="voucher"
          :title="t('Use a voucher', '团购验券')"
          :note="t('From Meituan, Douyin or the venue', '美团、抖音或门店发放的券')"
          :to="`voucher?venue=${table.data.venue_id}&room=${resourceId}`"
        />
        <UiRow
          icon="place"
          :title="table.data.venue.name"
          :note="t('Other rooms and tables', '查看其他包厢和球桌')"
          :to="`venue?venueId=${table.data.venue_id}`"
        />
      </view>
      <UiButton
        v-if="!userId"
        :label="t('Booked here? Sign in to open the door', '已预订？登录后开门')"
        to="sign-in"
      />
      <UiButton
        v-if="
          table.data.status === 'in_use' &&
          table.data.policy.walk_ins &&
          mine.length === 0 &&
          hasGames(table.data.venue)
        "
        :label="t('Ask to join them', '申请加入')"
        :act="askToJoin"
      />
      <view v-if="canWalkIn || (runs('visits') && table.data.policy.reservations)" class="dock">
        <UiButton
          v-if="table.data.policy.reservations"
          :kind="canWalkIn ? undefined : 'primary'"
          :label="t('Reserve', '预订')"
          :to="calendar"
        />
        <UiButton
          v-if="!table.data.policy.walk_ins && table.data.status === 'free'"
          :label="t('From now', '马上开始')"
          :to="`reserve?venue=${table.data.venue_id}&room=${resourceId}&at=now`"
        />
        <UiButton
          v-if="canWalkIn"
          kind="primary"
          :label="t('Start now', table.data.venue.preset === 'gym' ? '立即入场' : '立即开台')"
          :act="walkIn"
        />
      </view>
    </template>
  </UiScreen>
</template>
