<script setup lang="ts">
import { api } from '@/core/api'
import { signedYuan, when } from '@/core/format'
import { say, t } from '@/core/language'
import { useList } from '@/core/list'
import { useLoad } from '@/core/load'
import StatementRow from '@/money/StatementRow.vue'
import type { Phrase } from '@shared/language'
import { yuan } from '@shared/money'
import type { Schemas } from '@shared/routes'

const CAUSES: Partial<Record<Schemas['Cause'], Phrase>> = {
  settled: ['A job, or its cancellation fee', '服务费或取消费'],
  bonus: ['Bonus', '奖励'],
  fee_reduced: ['Refund to the customer', '客户退款'],
  frozen: ['Held during a claim', '售后冻结'],
  thawed: ['Released after a claim', '售后解冻'],
}

const totals = useLoad(() => api.get('/api/worker/earnings', { limit: 1 }))
const earnings = useList((cursor) => api.get('/api/worker/earnings', { cursor }))
const statements = useList((cursor) => api.get('/api/worker/statements', { cursor }), { every: 10 })
</script>

<template>
  <UiScreen :title="t('Earnings', '收入')" :load="totals">
    <view v-if="totals.data" class="hero">
      <view role="group" :aria-label="t('Since your last statement', '待结算收入')">
        <view class="muted">{{ t('Since your last statement', '待结算收入') }}</view>
        <view class="figure">{{ yuan(totals.data.since_statement_fen) }}</view>
      </view>
      <UiFact :label="t('Today', '今日')" :value="yuan(totals.data.today_fen)" />
      <UiFact :label="t('This month', '本月')" :value="yuan(totals.data.month_fen)" />
    </view>
    <view class="card">
      <view class="strong">{{ t('Statements', '结算单') }}</view>
      <StatementRow
        v-for="statement in statements.data?.items"
        :key="statement.statement_id"
        :statement="statement"
      />
      <UiState :load="statements" :empty="t('No statement has been issued yet.', '暂无结算单。')" />
    </view>
    <view class="card">
      <UiRow
        v-for="(earning, index) in earnings.data?.items"
        :key="index"
        :title="say(CAUSES[earning.cause] ?? ['Adjustment', '调整'])"
        :note="when(earning.at)"
        :value="signedYuan(earning.amount_fen)"
        :to="`job?orderId=${earning.order_id}`"
      />
      <UiState :load="earnings" :empty="t('You have earned nothing yet.', '暂无收入。')" />
    </view>
  </UiScreen>
</template>
