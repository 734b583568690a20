<script setup lang="ts">
import { yuan } from '@shared/money'
import type { Schemas } from '@shared/routes'
import { countdown, millis } from '@shared/time'
import { ORDER_STATES } from '@shared/words'

import { can, PLATFORM_MERCHANT } from '@/core/access'
import { useNow } from '@/core/clock'
import { dotted } from '@/core/format'
import { t } from '@/core/language'
import { personName } from '@/core/names'
import { usePages } from '@/core/pages'
import { currentMerchantId } from '@/core/place'
import { orderTime, orderTitle } from '@/orders/columns'
import { findOrder } from '@/orders/find'
import ActBar from '@/parts/ActBar.vue'
import { Drawn, tag } from '@/parts/cells'
import WhenLoaded from '@/parts/WhenLoaded.vue'

import { assign } from './assign'

const LANES: { title: string; states: Schemas['OrderState'][] }[] = [
  { title: t('Needs a worker', '待派单'), states: ['paid', 'displaced'] },
  { title: t('Has a worker', '已派单'), states: ['taken', 'cancelling'] },
  { title: t('Under way', '服务中'), states: ['serving', 'finished'] },
  { title: t('Over', '已结束'), states: ['completed', 'cancelled'] },
]

const merchant_id = currentMerchantId()
const now = useNow()
const jobs = usePages('/api/admin/job/list', () => ({ merchant_id, limit: 50 }), 10)

const inLane = <Job extends Schemas['Order']>(all: Job[], states: Schemas['OrderState'][]) =>
  all.filter(({ state }) => states.includes(state))

function warning({ job, state }: Schemas['Order']) {
  if (state === 'taken' && job?.assignment?.is_overdue) return t('The worker is overdue', '人员严重迟到')
  if (state !== 'paid' || !job?.gives_up_at) return ''
  const left = countdown(millis(job.gives_up_at) - now.value)
  return t(`Refunded in ${left}`, `${left} 后自动退款`)
}
</script>

<template>
  <p v-if="can('administer') && merchant_id !== PLATFORM_MERCHANT" class="note">
    {{
      t(
        "Jobs for now that nobody has taken are under Platform's own sales.",
        '尚未接单的即时单请切换到“平台自营”查看。',
      )
    }}
  </p>
  <ActBar :acts="[findOrder()]" />
  <WhenLoaded v-slot="{ data }" :load="jobs.load">
    <div class="board">
      <section v-for="{ title, states } in LANES" :key="title" :aria-label="title">
        <h3>
          {{ title }}
          <small>{{ inLane(data.items, states).length }}</small>
        </h3>
        <article v-for="order in inLane(data.items, states)" :key="order.order_id" class="card">
          <div class="row">
            <RouterLink :to="`/jobs/${order.order_id}`">
              <strong>{{ orderTitle(order) }}</strong>
            </RouterLink>
            <Drawn :content="tag(ORDER_STATES[order.state])" />
          </div>
          <small>{{ orderTime(order) }}</small>
          <span>{{ dotted(personName(order.customer_id), yuan(order.job?.price_fen ?? 0)) }}</span>
          <small v-if="order.job?.assignment">
            {{ t('Worker: ', '人员：') }}{{ personName(order.job.assignment.worker_id) }}
          </small>
          <small v-if="warning(order)" class="urgent">{{ warning(order) }}</small>
          <ActBar :acts="[assign(order)]" />
        </article>
        <small v-if="!inLane(data.items, states).length">{{ t('No jobs', '暂无订单') }}</small>
      </section>
    </div>
    <ActBar
      v-if="data.next"
      :acts="[{ label: t('Show earlier jobs', '加载更早的订单'), run: jobs.showMore }]"
    />
  </WhenLoaded>
</template>

<style scoped>
.board {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(220px, 1fr));
  align-items: start;
  gap: 12px;
}
section {
  display: grid;
  gap: 8px;
  padding: 10px;
  border-radius: var(--radius);
  background: #e9ebf3;
}
article {
  display: grid;
  gap: 3px;
  padding: 12px;
}
article > .row {
  justify-content: space-between;
}
.urgent {
  color: var(--el-color-danger);
}
</style>
