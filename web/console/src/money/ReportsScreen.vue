<script setup lang="ts">
import { yuan } from '@shared/money'
import type { Schemas } from '@shared/routes'
import { ref } from 'vue'

import { can, scopeName } from '@/core/access'
import { api } from '@/core/api'
import { percent, rating } from '@/core/format'
import { sayOrOther, t } from '@/core/language'
import { useLoad } from '@/core/load'
import { personName } from '@/core/names'
import { currentScope } from '@/core/place'
import { sells } from '@/core/platform'
import { twoLines } from '@/parts/cells'
import RowTable from '@/parts/RowTable.vue'
import type { Table } from '@/parts/table'
import WhenLoaded from '@/parts/WhenLoaded.vue'
import { ACCOUNTS, CHANNELS } from '@/words/money'

import AmountsCard, { type Amount } from './AmountsCard.vue'
import ChartCard from './ChartCard.vue'
import { hoursInUse, revenueByDay, revenueByHour, utilisation } from './charts'
import DateRange from './DateRange.vue'
import { everyDay, lastDays } from './range'

const scope = currentScope()
const range = ref(lastDays(30))

async function read() {
  const query = { ...scope, ...range.value }
  const [summary, workers] = await Promise.all([
    api.get('/api/admin/report/summary', query),
    sells('services') && can('read_merchant', scope) && !scope.venue_id
      ? api.all('/api/admin/report/workers', query)
      : [],
  ])
  return { ...summary, days: everyDay(query, summary.days), workers }
}
const report = useLoad(read, { input: () => range.value })

const count = (value = 0, maximumFractionDigits = 0) => value.toLocaleString('en', { maximumFractionDigits })
const figures = ({ revenue_fen, counts }: Schemas['Sums']) =>
  [
    [t('Revenue', '营收'), yuan(revenue_fen)],
    sells('visits') && [t('Visits', '消费场次'), count(counts.visits)],
    sells('visits') && [t('Hours in use', '使用小时'), count((counts.minutes_in_use ?? 0) / 60, 1)],
    sells('classes') && [t('Came to class', '上课人次'), count(counts.attended)],
    sells('services') && [t('Jobs done', '完成服务单'), count(counts.jobs_done)],
  ].filter((figure) => !!figure)

const receipts = (sums: Schemas['Sums']) => ({
  amounts: Object.entries(sums.received_by_channel_fen).map(([channel, fen]): Amount => [
    sayOrOther(CHANNELS, channel),
    fen,
  ]),
  total: [t('Received', '实收合计'), sums.received_fen] satisfies Amount,
  aside: [
    [t('Spent from wallets, not a receipt', '钱包余额消费（不计入实收）'), sums.wallet_spent_fen],
    [t('Bonus spent, not a receipt', '赠送金消费（不计入实收）'), sums.bonus_spent_fen],
    [t('Spent from stored value, not a receipt', '会员储值消费（不计入实收）'), sums.stored_value_spent_fen],
    [t("Members' bonus spent, not a receipt", '会员赠送余额消费（不计入实收）'), sums.stored_bonus_spent_fen],
  ] satisfies Amount[],
})

const revenueToReceipts = (sums: Schemas['Sums']) => ({
  amounts: [
    [t('Revenue', '营收'), sums.revenue_fen] satisfies Amount,
    ...Object.entries(sums.beyond_revenue_fen).map(([account, fen]): Amount => [
      sayOrOther(ACCOUNTS, account),
      fen,
    ]),
  ],
  total: [t('Received', '实收合计'), sums.received_fen] satisfies Amount,
})

const promotions = ({ promotions: costs }: Schemas['Sums']) => ({
  amounts: [
    [t("The platform's coupons", '平台优惠券'), costs.platform_coupons_fen],
    [t("Merchants' coupons, at their own cost", '商户优惠券（商户承担）'), costs.merchant_coupons_fen],
    [t('Membership discounts', '会员折扣'), costs.tier_discounts_fen],
    [t('Top-up bonuses', '充值赠送'), costs.top_up_bonuses_fen],
    [
      t("Members' bonuses and adjustments, at the merchant's cost", '会员赠送与余额调整（商户承担）'),
      costs.member_gifts_fen,
    ],
    [t("Workers' bonuses", '服务人员奖励'), costs.worker_bonuses_fen],
    [t('Other', '其他'), costs.other_fen],
  ] satisfies Amount[],
  total: [t('Total', '合计'), costs.total_fen] satisfies Amount,
})

const coupons: Table<Schemas['Report']['coupons'][number]> = {
  empty: '',
  columns: [
    [t('Coupon', '优惠券'), (row) => row.name],
    [t('Paid for by', '承担方'), (row) => (row.merchant_id ? scopeName(row) : t('The platform', '平台'))],
    [t('Uses', '使用次数'), (row) => row.uses, 'number'],
    [t('Cost', '成本'), (row) => yuan(row.cost_fen), 'number'],
    [t('Sales', '带来销售额'), (row) => yuan(row.sales_fen), 'number'],
  ],
}

type Promotion = [key: string, results: Schemas['PromotionResults']]

const promotionTable = (heading: string, nameOf: (key: string) => string): Table<Promotion> => ({
  empty: '',
  columns: [
    [heading, ([key]) => nameOf(key)],
    [t('Uses', '使用次数'), ([, results]) => results.uses, 'number'],
    [t('Cost', '成本'), ([, results]) => yuan(results.cost_fen), 'number'],
    [t('Sales', '带来销售额'), ([, results]) => yuan(results.sales_fen), 'number'],
  ],
})
const tiers = promotionTable(t('Membership tier', '会员等级'), (name) => name)
const bonuses = promotionTable(t('Top-up bonus', '充值赠送'), (fen) => yuan(Number(fen)))

const places: Table<Schemas['PlaceReport']> = {
  empty: t('Nothing was sold in these days.', '该时间段没有营收。'),
  columns: [
    [
      t('Where', '门店/商户'),
      (place) => twoLines(scopeName(place), !place.venue_id && t('Outside venues', '门店以外的业务')),
    ],
    sells('visits') && [t('Visits', '场次'), ({ counts }) => counts.visits, 'number'],
    sells('visits') && [
      t('Utilisation', '使用率'),
      (place) => place.utilisation != null && percent(place.utilisation),
      'number',
    ],
    sells('visits', 'classes') && [t('No-shows', '爽约'), ({ counts }) => counts.no_shows, 'number'],
    [t('Revenue', '营收'), (place) => yuan(place.revenue_fen), 'number'],
  ],
}

const workers: Table<Schemas['WorkerReport']> = {
  empty: '',
  columns: [
    [t('Worker', '服务人员'), (row) => row.worker_id && personName(row.worker_id)],
    [t('Jobs done', '完成单数'), (row) => row.jobs_done, 'number'],
    [t('Rating', '评分'), rating, 'number'],
    [t('Income', '收入'), (row) => yuan(row.income_fen), 'number'],
    [t('Of that, paid by the merchant', '其中商户支付'), (row) => yuan(row.wages_fen), 'number'],
  ],
}
</script>

<template>
  <DateRange v-model="range" />
  <WhenLoaded v-slot="{ data }" :load="report">
    <div class="figures">
      <div v-for="[name, figure] in figures(data.total)" :key="name" class="card">
        <small>{{ name }}</small>
        <strong>{{ figure }}</strong>
      </div>
    </div>
    <div v-if="data.places.length" class="halves">
      <ChartCard :title="t('Revenue by day', '每日营收')" :option="revenueByDay(data)" />
      <ChartCard
        v-if="sells('visits')"
        :title="t('Hours in use by day', '每日使用时长')"
        :option="hoursInUse(data)"
      />
      <ChartCard :title="t('Revenue by hour', '分时段营收')" :option="revenueByHour(data)" />
      <ChartCard v-if="sells('visits')" :title="t('Utilisation', '门店使用率')" :option="utilisation(data)" />
      <AmountsCard
        :title="t('Receipts, net of refunds', '收款渠道（扣除退款）')"
        v-bind="receipts(data.total)"
      />
      <AmountsCard
        v-if="data.total.received_fen !== data.total.revenue_fen"
        :title="t('Why receipts differ from revenue', '实收与营收的差额')"
        v-bind="revenueToReceipts(data.total)"
      />
      <AmountsCard :title="t('Cost of promotions', '优惠成本')" v-bind="promotions(data.total)" />
      <RowTable v-if="data.coupons.length" :table="coupons" :rows="data.coupons" />
      <RowTable v-if="Object.keys(data.tiers).length" :table="tiers" :rows="Object.entries(data.tiers)" />
      <RowTable
        v-if="Object.keys(data.bonuses).length"
        :table="bonuses"
        :rows="Object.entries(data.bonuses)"
      />
      <RowTable v-if="data.workers.length" :table="workers" :rows="data.workers" />
    </div>
    <RowTable :table="places" :rows="data.places" />
  </WhenLoaded>
</template>

<style scoped>
.figures {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(150px, 1fr));
  gap: 12px;
}
.figures > .card {
  display: grid;
  padding: 10px 16px;
}
strong {
  font-size: 22px;
  white-space: nowrap;
}
@media (width <= 800px) {
  .figures > :first-child {
    grid-column: 1 / -1;
  }
}
</style>
