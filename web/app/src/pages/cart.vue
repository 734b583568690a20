<script setup lang="ts">
import { computed, reactive, ref } from 'vue'

import { api } from '@/core/api'
import { dotted } from '@/core/format'
import { t } from '@/core/language'
import { useLoad } from '@/core/load'
import { goInstead } from '@/core/navigation'
import { choicesOf } from '@/core/options'
import AddressPicker from '@/home-services/AddressPicker.vue'
import { cart, keepInCart, setQuantity, totalOf } from '@/mall/cart'
import { deliveryOf } from '@/mall/shops'
import { placeOrder } from '@/orders/placing'
import { yuan } from '@shared/money'
import type { Schemas } from '@shared/routes'

const shops = useLoad(() => api.all('/api/mall/shops', {}))
const address = ref<Schemas['Address']>()
const handover = reactive<Record<string, 'ship' | 'collect'>>({})

const baskets = computed(() =>
  [...new Set(cart.value.map(({ shop_id }) => shop_id))].map((id) => ({
    id,
    shop: shops.data?.find(({ shop_id }) => shop_id === id),
    entries: cart.value.filter(({ shop_id }) => shop_id === id),
  })),
)

async function checkOut() {
  const order = await placeOrder('/api/mall/checkout', {
    lines: cart.value.map(({ shop_id, variant_id, quantity }) => ({ shop_id, variant_id, quantity })),
    collect_from: baskets.value.map(({ id }) => id).filter((id) => handover[id] === 'collect'),
    address_id: address.value?.address_id,
  })
  goInstead(`order?orderId=${order.order_id}`)
  keepInCart([])
}
</script>

<template>
  <UiScreen :title="t('Cart', '购物车')" :load="shops">
    <template v-if="cart.length > 0">
      <view class="card"><AddressPicker v-model="address" :label="t('Deliver to', '收货地址')" /></view>
      <view v-for="{ id, shop, entries } in baskets" :key="id" class="card">
        <UiRow
          icon="shop"
          :title="shop?.name ?? t('This shop has closed', '店铺已关闭')"
          :note="shop && deliveryOf(shop)"
        />
        <UiRow
          v-for="entry in entries"
          :key="entry.variant_id"
          :title="entry.name"
          :note="dotted(entry.variant_name, yuan(entry.price_fen))"
        >
          <UiStepper
            :model-value="entry.quantity"
            :label="entry.name"
            @update:model-value="setQuantity(id, entry, $event)"
          />
        </UiRow>
        <UiChoices
          v-if="shop?.delivery.pickup_address"
          :model-value="handover[id] ?? 'ship'"
          :choices="choicesOf({ ship: ['Send it', '快递'], collect: ['I will collect', '到店自提'] })"
          @update:model-value="handover[id] = $event"
        />
        <view v-if="handover[id] === 'collect'" class="muted">{{ shop?.delivery.pickup_address }}</view>
      </view>
      <view class="card">
        <UiFact
          strong
          :label="t('Before shipping and discounts', '商品合计（不含运费和优惠）')"
          :value="yuan(totalOf(cart))"
        />
      </view>
      <view class="dock"><UiButton kind="primary" :label="t('Check out', '去结算')" :act="checkOut" /></view>
    </template>
    <view v-else class="card">
      <view class="muted centred">{{ t('Your cart is empty.', '购物车是空的。') }}</view>
      <UiButton :label="t('Go to the mall', '去逛逛')" to="mall" />
    </view>
  </UiScreen>
</template>
