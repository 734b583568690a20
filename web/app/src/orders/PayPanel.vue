<script setup lang="ts">
import { computed, ref } from 'vue'

import { api } from '@/core/api'
import { timeLeft } from '@/core/clock'
import { percent, period } from '@/core/format'
import { t } from '@/core/language'
import { useLoad } from '@/core/load'
import type { Order } from '@/orders/orders'
import { platform } from '@platform'
import { yuan } from '@shared/money'

const props = defineProps<{ order: Order }>()

const TAKES_MEMBERSHIP = ['seat', 'pass', 'job', 'mall']

const order_id = props.order.order_id
const isChoosingCoupon = ref(false)
const wallet = useLoad(() => api.get('/api/wallet/balance', {}))
const membership = useLoad(() => api.get('/api/user/membership', {}))
const takesDiscount = computed(
  () =>
    props.order.state === 'unpaid' &&
    props.order.paid_fen === 0 &&
    !['top_up', 'share'].includes(props.order.kind),
)
const coupons = useLoad(async () =>
  takesDiscount.value
    ? (await api.all('/api/coupon/mine', { order_id })).filter((coupon) => coupon.discount_fen)
    : [],
)

const tier = computed(() => {
  const tier = membership.data?.tier
  return takesDiscount.value &&
    TAKES_MEMBERSHIP.includes(props.order.kind) &&
    Number(tier?.order_discount) > 0
    ? tier
    : null
})
const fromWallet = computed(() =>
  props.order.kind === 'top_up' ? 0 : Math.min(wallet.data?.balance_fen ?? 0, props.order.due_fen),
)

async function pay() {
  const { params } = await api.post('/api/order/pay', { order_id, channel: platform.paymentChannel })
  await platform.pay(params, `order?orderId=${order_id}&cashier=closed`)
  await api.post('/api/order/start', { order_id })
}

async function applyCoupon(coupon_id?: string) {
  await api.post('/api/order/use-coupon', { order_id, coupon_id })
  isChoosingCoupon.value = false
}

async function applyMembership() {
  await api.post('/api/order/use-membership', { order_id })
  isChoosingCoupon.value = false
}
</script>

<template>
  <view class="card">
    <view class="line">
      <view class="grow">
        <view class="muted">{{ t('To pay', '待支付') }}</view>
        <view class="figure">{{ yuan(order.due_fen) }}</view>
      </view>
      <view v-if="order.due_until" class="notice tone-warning">
        {{ t('Held for', '剩余') }} {{ timeLeft(order.due_until) }}
      </view>
    </view>
    <view v-if="order.visit?.extended_to" class="muted">
      {{ t('Once paid, your time is', '支付后时段为') }}
      {{ period(order.visit.extended_to, order.visit.time_zone) }}
    </view>
    <UiRow
      v-if="takesDiscount && (coupons.data?.length || tier || order.discount)"
      icon="coupon"
      :title="t('Discounts', '优惠')"
      :value="order.discount ? yuan(-order.discount.amount_fen) : t('Choose', '去选择')"
      tappable
      @press="isChoosingCoupon = true"
    />
    <UiRow
      v-if="fromWallet > 0"
      icon="wallet"
      :title="t('Wallet', '钱包余额')"
      :note="yuan(wallet.data?.balance_fen ?? 0)"
    >
      <UiButton
        small
        :label="t(`Use ${yuan(fromWallet)}`, `抵扣 ${yuan(fromWallet)}`)"
        :act="() => api.post('/api/order/pay-from-wallet', { order_id, amount_fen: fromWallet })"
      />
    </UiRow>
    <view class="dock">
      <UiButton
        kind="primary"
        :label="t(`Pay ${yuan(order.due_fen)}`, `微信支付 ${yuan(order.due_fen)}`)"
        :act="pay"
      />
    </view>
    <UiSheet v-if="isChoosingCoupon" :title="t('Discounts', '选择优惠')" @close="isChoosingCoupon = false">
      <UiRow
        v-for="coupon in coupons.data"
        :key="coupon.coupon_id"
        :title="coupon.name"
        :value="yuan(-(coupon.discount_fen ?? 0))"
      >
        <UiButton small kind="primary" :label="t('Use', '使用')" :act="() => applyCoupon(coupon.coupon_id)" />
      </UiRow>
      <UiRow v-if="tier" :title="tier.name" :value="`-${percent(tier.order_discount)}`">
        <UiButton small kind="primary" :label="t('Use', '使用')" :act="applyMembership" />
      </UiRow>
      <UiButton v-if="order.discount" :label="t('Use none', '不使用优惠')" :act="() => applyCoupon()" />
    </UiSheet>
  </view>
</template>
