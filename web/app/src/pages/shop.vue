<script setup lang="ts">
import { computed, ref } from 'vue'

import { api } from '@/core/api'
import { dotted } from '@/core/format'
import { named, t } from '@/core/language'
import { useList } from '@/core/list'
import { useLoad } from '@/core/load'
import { remember } from '@/loyalty/browsing'
import { quantityOf, setQuantity } from '@/mall/cart'
import CartDock from '@/mall/CartDock.vue'
import { deliveryOf } from '@/mall/shops'
import { yuan } from '@shared/money'
import type { Schemas } from '@shared/routes'

const props = defineProps<{ shopId: string }>()

const shops = useLoad(() => api.all('/api/mall/shops', {}))
const shop = computed(() => shops.data?.find(({ shop_id }) => shop_id === props.shopId))
const categories = useLoad(() => api.all('/api/mall/categories', {}))
// The links to pictures last 15 minutes.
const wares = useList((cursor) => api.get('/api/mall/products', { shop_id: props.shopId, cursor }), {
  every: 600,
})
const shown = ref<Schemas['Ware']>()

function kindOf(ware: Schemas['Ware']): string {
  const category = categories.data?.find(({ category_id }) => category_id === ware.category_id)
  return dotted(
    ware.variant_name,
    category && named(category.name),
    ware.kind === 'service' && t('Used at the shop', '到店服务'),
  )
}

function show(ware: Schemas['Ware']) {
  shown.value = ware
  remember({ of: 'product', shop_id: props.shopId, variant_id: ware.variant_id })
}

remember({ of: 'shop', shop_id: props.shopId })
</script>

<template>
  <UiScreen :title="t('Shop', '店铺')">
    <view v-if="shop" class="hero">
      <view class="line">
        <view class="grow">
          <view class="title">{{ shop.name }}</view>
          <view class="muted">{{ deliveryOf(shop) }}</view>
        </view>
        <UiButton small :label="t('Coupons', '领券')" :to="`coupons?merchant=${shop.merchant_id}`" />
      </view>
    </view>
    <view v-for="ware in wares.data?.items" :key="ware.variant_id" class="card">
      <view class="line">
        <view class="line grow" role="button" tabindex="0" @click="show(ware)">
          <image v-if="ware.image_urls[0]" class="picture" mode="aspectFill" :src="ware.image_urls[0]" />
          <view v-else class="picture tone-primary"><UiIcon name="mall" :size="28" /></view>
          <view class="grow">
            <view class="strong">{{ ware.name }}</view>
            <view class="muted">{{ kindOf(ware) }}</view>
            <view class="title">{{ yuan(ware.price_fen) }}</view>
          </view>
        </view>
        <UiStepper
          v-if="ware.available > 0"
          :model-value="quantityOf(shopId, ware.variant_id)"
          :label="ware.name"
          :most="Math.min(ware.available, 999)"
          @update:model-value="setQuantity(shopId, ware, $event)"
        />
        <UiTag v-else :words="['Sold out', '已售罄', 'info']" />
      </view>
    </view>
    <UiState :load="wares" :empty="t('Nothing is on sale here yet.', '暂无商品。')" />
    <CartDock />
    <UiSheet v-if="shown" :title="shown.name" @close="shown = undefined">
      <image v-for="url in shown.image_urls" :key="url" class="photo" mode="widthFix" :src="url" />
      <view v-if="shown.description">{{ shown.description }}</view>
      <UiFact :label="t('Price', '价格')" :value="yuan(shown.price_fen)" />
      <UiFact :label="t('In stock', '库存')" :value="String(shown.available)" />
    </UiSheet>
  </UiScreen>
</template>

<style scoped>
.picture {
  display: flex;
  flex: none;
  align-items: center;
  justify-content: center;
  width: 72px;
  height: 72px;
  border-radius: 12px;
}
.photo {
  flex: none;
  width: 100%;
  border-radius: 12px;
}
</style>
