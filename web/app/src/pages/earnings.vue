<script setup lang="ts">
import { computed } from 'vue'

import { api } from '@/core/api'
import { tell } from '@/core/feedback'
import { when } from '@/core/format'
import { named, t } from '@/core/language'
import { useList } from '@/core/list'
import { platform } from '@platform'
import { yuan } from '@shared/money'
import type { Schemas } from '@shared/routes'
import { dateOf, DEFAULT_ZONE, millis } from '@shared/time'
import type { Words } from '@shared/words'

const PAYOUTS: Words<Schemas['PayoutState']> = {
  sending: ['On its way', '转账中', 'primary'],
  awaiting_recipient: ['To accept', '待确认收款', 'warning'],
  paid: ['Paid', '已到账', 'success'],
  failed: ['Failed', '转账失败', 'danger'],
}

const statements = useList((cursor) => api.get('/api/worker/statements', { cursor }))
const jobs = useList((cursor) => api.get('/api/job/list', { cursor }))
const done = computed(() => jobs.data?.items.filter(({ state }) => state === 'completed') ?? [])

const daysOf = ({ start, end }: Schemas['Interval']) =>
  `${dateOf(start, DEFAULT_ZONE)} – ${dateOf(millis(end) - 1, DEFAULT_ZONE)}`

async function accept(packageInfo: string) {
  if (platform.acceptPayout) await platform.acceptPayout(packageInfo)
  else
    tell(t('Open this page in the WeChat mini-program to accept it.', '请在微信小程序中打开此页确认收款。'))
}
</script>

<template>
  <UiScreen :title="t('Earnings', '收入')">
    <view class="hero">
      <view>
        <view class="muted">
          {{
            jobs.data?.next
              ? t('Earned on your latest jobs', '近期订单收入')
              : t('Earned on completed jobs', '已完成订单收入')
          }}
        </view>
        <view class="figure">{{ yuan(done.reduce((sum, job) => sum + job.pay_fen, 0)) }}</view>
      </view>
    </view>
    <view class="card">
      <view class="strong">{{ t('Statements', '结算单') }}</view>
      <UiRow
        v-for="{ statement_id, balance_fen, period: days, payout } in statements.data?.items"
        :key="statement_id"
        :title="yuan(balance_fen)"
        :note="daysOf(days)"
      >
        <UiButton
          v-if="payout?.state === 'awaiting_recipient' && payout.package_info"
          small
          kind="primary"
          :label="t('Accept', '确认收款')"
          :act="() => accept(payout.package_info!)"
        />
        <UiTag
          v-else
          :words="
            payout
              ? PAYOUTS[payout.state]
              : balance_fen > 0
                ? ['Not paid yet', '待打款', 'info']
                : ['Carried forward', '结转下期', 'info']
          "
        />
      </UiRow>
      <UiState :load="statements" :empty="t('No statement has been issued yet.', '暂无结算单。')" />
    </view>
    <view v-if="jobs.error || done.length > 0 || jobs.data?.next" class="card">
      <UiRow
        v-for="job in done"
        :key="job.order_id"
        :title="named(job.category)"
        :note="job.assignment && when(job.assignment.due_at, job.time_zone)"
        :value="yuan(job.pay_fen)"
        :to="`job?orderId=${job.order_id}`"
      />
      <UiState :load="jobs" />
    </view>
  </UiScreen>
</template>
