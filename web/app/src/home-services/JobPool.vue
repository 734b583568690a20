<script setup lang="ts">
import { api } from '@/core/api'
import { timeLeft } from '@/core/clock'
import { distance, dotted, lasting, when } from '@/core/format'
import { named, t } from '@/core/language'
import { useLoad } from '@/core/load'
import { go } from '@/core/navigation'
import { yuan } from '@shared/money'
import type { Schemas } from '@shared/routes'

const pool = useLoad(() => api.all('/api/job/pool', {}), { every: 10 })

async function grab({ order_id }: Schemas['PoolJob']) {
  await api.post('/api/job/grab', { order_id })
  go(`job?orderId=${order_id}`)
}
</script>

<template>
  <view class="stack">
    <view v-for="job in pool.data" :key="job.order_id" class="card">
      <view class="line">
        <view class="grow">
          <view class="title">{{ named(job.category) }}</view>
          <view class="muted">
            {{
              dotted(
                job.district,
                job.distance_metres != null && distance(job.distance_metres),
                lasting(job.minutes),
              )
            }}
          </view>
          <view class="muted">{{ t('Be there by', '上门时间') }} {{ when(job.due_at) }}</view>
        </view>
        <view class="title">{{ yuan(job.pay_fen) }}</view>
      </view>
      <view v-if="job.invited_until" class="notice tone-warning">
        {{ t('You are invited', '邀请您接单') }} · {{ timeLeft(job.invited_until) }}
      </view>
      <view class="pair">
        <UiButton
          v-if="job.invited_until"
          :label="t('Decline', '拒绝')"
          :act="() => api.post('/api/job/decline', { order_id: job.order_id })"
        />
        <UiButton kind="primary" :label="t('Grab', '抢单')" :act="() => grab(job)" />
      </view>
    </view>
    <UiState
      :load="pool"
      :empty="t('No jobs near you. New ones appear here at once.', '附近暂无订单，新订单会实时显示。')"
    />
  </view>
</template>
