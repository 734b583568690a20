<script setup lang="ts">
import { t } from '@/core/language'
import { yuan } from '@shared/money'
import type { Got } from '@shared/routes'

defineProps<{ balances: Got<'/api/wallet/balance'>['stored_values'] }>()
</script>

<template>
  <view class="card" role="region" :aria-label="t('Balances at merchants', '会员余额')">
    <view class="strong">{{ t('Balances at merchants', '会员余额') }}</view>
    <UiRow
      v-for="held in balances"
      :key="held.merchant_id"
      icon="shop"
      :title="held.merchant_name ?? t('A merchant', '商家')"
      :note="held.bonus_fen ? t(`${yuan(held.bonus_fen)} of it bonus`, `含赠送 ${yuan(held.bonus_fen)}`) : ''"
      :value="yuan(held.balance_fen)"
      :to="`wallet?merchant=${held.merchant_id}`"
    />
  </view>
</template>
