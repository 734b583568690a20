<script setup lang="ts">
import { api } from '@/core/api'
import { t } from '@/core/language'
import { useLoad } from '@/core/load'
import { useVenues } from '@/venues/venues'

defineProps<{ points: Record<string, number> }>()

// Points come without their merchant's name. A balance there has it, or else a venue's will do.
const wallet = useLoad(() => api.get('/api/wallet/balance', {}))
const venues = useVenues()

function nameOf(merchantId: string): string {
  const isTheirs = ({ merchant_id }: { merchant_id: string }) => merchant_id === merchantId
  return (
    wallet.data?.stored_values.find(isTheirs)?.merchant_name ??
    venues.data?.find(isTheirs)?.name ??
    t('A merchant', '商家')
  )
}
</script>

<template>
  <view class="card" role="region" :aria-label="t('Points at merchants', '门店积分')">
    <view class="strong">{{ t('Points at merchants', '门店积分') }}</view>
    <UiRow
      v-for="(count, merchantId) in points"
      :key="merchantId"
      icon="star"
      :title="nameOf(merchantId)"
      :note="t('For its own coupons only', '仅可兑换该商家的优惠券')"
      :value="String(count)"
      :to="`coupons?merchant=${merchantId}`"
    />
  </view>
</template>
