<script setup lang="ts">
import { api } from '@/core/api'
import { t } from '@/core/language'
import { useLoad } from '@/core/load'
import StatementRow from '@/money/StatementRow.vue'

const payouts = useLoad(() => api.all('/api/wallet/payouts', {}), { every: 5 })
</script>

<template>
  <UiScreen :title="t('Payouts', '收款')">
    <view class="card">
      <StatementRow v-for="(statement, index) in payouts.data" :key="index" :statement="statement" />
      <UiState :load="payouts" :empty="t('Nothing has been paid to your WeChat yet.', '暂无微信打款。')" />
    </view>
  </UiScreen>
</template>
