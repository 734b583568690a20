<script setup lang="ts">
import { api } from '@/core/api'
import { t } from '@/core/language'
import { useList } from '@/core/list'
import CartDock from '@/mall/CartDock.vue'
import { deliveryOf } from '@/mall/shops'

const shops = useList((cursor) => api.get('/api/mall/shops', { cursor }))
</script>

<template>
  <UiScreen :title="t('Mall', '商城')">
    <view class="card">
      <UiRow
        v-for="shop in shops.data?.items"
        :key="shop.shop_id"
        icon="shop"
        :title="shop.name"
        :note="deliveryOf(shop)"
        :to="`shop?shopId=${shop.shop_id}`"
      />
      <UiState :load="shops" :empty="t('No shop has opened yet.', '暂无店铺。')" />
    </view>
    <CartDock />
  </UiScreen>
</template>
