<script setup lang="ts">
import { computed } from 'vue'

import { dotted } from '@/core/format'
import { t } from '@/core/language'
import { cart, totalOf } from '@/mall/cart'
import { yuan } from '@shared/money'

const count = computed(() => cart.value.reduce((sum, { quantity }) => sum + quantity, 0))
</script>

<template>
  <view v-if="count > 0" class="dock">
    <UiButton
      kind="primary"
      :label="dotted(t(`Cart (${count})`, `购物车 (${count})`), yuan(totalOf(cart)))"
      to="cart"
    />
  </view>
</template>
