<script setup lang="ts">
import { computed } from 'vue'

import { api } from '@/core/api'
import { t } from '@/core/language'
import { useList } from '@/core/list'
import { useLoad } from '@/core/load'
import { userId } from '@/core/session'
import MerchantPoints from '@/members/MerchantPoints.vue'
import CouponRow from '@/orders/CouponRow.vue'
import { useVenues } from '@/venues/venues'
import type { ItemOf } from '@shared/routes'

const props = defineProps<{ merchant?: string }>()

const mine = useList((cursor) => api.get('/api/coupon/mine', { cursor }))
const offers = useList((cursor) => api.get('/api/coupon/list', { merchant_id: props.merchant, cursor }))
const points = useLoad(async () =>
  userId.value ? (await api.get('/api/points/balance', {})).at_merchants : {},
)
const venues = useVenues()
const pointsHere = computed(() => points.data?.[props.merchant ?? ''] ?? 0)

const pointsOf = (count: number) => (count === 1 ? '1 point' : `${count} points`)

function claimLabel(offer: ItemOf<'/api/coupon/list'>): string {
  const { coupon_id, available, claims_left, price_points, new_customers_only } = offer
  const isHeld = mine.data?.items.some((own) => own.coupon_id === coupon_id)
  if (claims_left === 0 && new_customers_only && !isHeld) return t('New customers', '限新客')
  if (claims_left === 0) return t('Claimed', '已领取')
  if (available === 0) return t('Gone', '已领完')
  return price_points > 0 ? t(pointsOf(price_points), `${price_points} 积分兑换`) : t('Claim', '领取')
}

const costTerms = (points: number) =>
  t(`It costs ${pointsOf(points)}, and cannot be undone.`, `将扣除 ${points} 积分，兑换后不退还。`)
</script>

<template>
  <UiScreen :title="t('Coupons', '优惠券')">
    <view v-if="pointsHere > 0" class="notice tone-primary">
      {{
        t(
          `You have ${pointsOf(pointsHere)} to spend on this merchant’s coupons.`,
          `您有 ${pointsHere} 门店积分，可兑换该商家的优惠券。`,
        )
      }}
    </view>
    <MerchantPoints
      v-else-if="!merchant && points.data && Object.keys(points.data).length > 0"
      :points="points.data"
    />
    <view class="card">
      <view class="strong">{{ t('On offer', '可领取') }}</view>
      <CouponRow
        v-for="offer in offers.data?.items"
        :key="offer.coupon_id"
        :coupon="offer"
        :venues="venues.data"
      >
        <UiButton
          small
          kind="primary"
          :label="claimLabel(offer)"
          :disabled="offer.available === 0 || offer.claims_left === 0"
          :about="offer.name"
          :confirm="offer.price_points ? costTerms(offer.price_points) : undefined"
          :act="() => api.post('/api/coupon/claim', { coupon_id: offer.coupon_id })"
        />
      </CouponRow>
      <UiState :load="offers" :empty="t('None just now.', '暂无可领取的优惠券。')" />
    </view>
    <view class="card">
      <view class="strong">{{ t('Yours, to use when you pay', '我的优惠券（支付时使用）') }}</view>
      <CouponRow
        v-for="coupon in mine.data?.items"
        :key="coupon.coupon_id"
        :coupon="coupon"
        :venues="venues.data"
      >
        <UiTag :words="[`× ${coupon.left}`, `${coupon.left} 张`, 'primary']" />
      </CouponRow>
      <UiState :load="mine" :empty="t('You have no coupons.', '您还没有优惠券。')" />
    </view>
  </UiScreen>
</template>
