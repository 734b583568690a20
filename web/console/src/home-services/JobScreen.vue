<script setup lang="ts">
import { yuan } from '@shared/money'
import type { Got, Schemas } from '@shared/routes'
import { ORDER_STATES } from '@shared/words'

import { can } from '@/core/access'
import { primary, withForm } from '@/core/acts'
import { api } from '@/core/api'
import { dotted, kilometres, length, listed, percent, shortNumber, when } from '@/core/format'
import { say, t } from '@/core/language'
import { useLoad } from '@/core/load'
import { personName } from '@/core/names'
import { money } from '@/forms/inputs'
import { reason } from '@/forms/reason'
import { orderTime, orderTitle } from '@/orders/columns'
import { outcomeOf } from '@/orders/outcomes'
import { addressLines, Drawn, eachOnALine, orderLink, tag } from '@/parts/cells'
import FactList, { type Fact } from '@/parts/FactList.vue'
import RowTable from '@/parts/RowTable.vue'
import type { Table } from '@/parts/table'
import ToolBar from '@/parts/ToolBar.vue'
import WhenLoaded from '@/parts/WhenLoaded.vue'

import { assign } from './assign'

type Job = Got<'/api/admin/job/detail'>

const { orderId } = defineProps<{ orderId: string }>()
const file = useLoad(() => api.get('/api/admin/job/detail', { order_id: orderId }), { everySeconds: 15 })
const categories = useLoad(async () => (can('own') ? api.all('/api/admin/category/list', {}) : []))

function answers({ job, brief }: Job): Fact[] {
  const questions = categories.data?.find(({ category_id }) => category_id === job?.category_id)?.form ?? []
  return questions.map(({ key, label, choices }) => {
    const answer = brief?.answers[key]
    const chosen = choices?.find(({ choice_id }) => choice_id === answer)
    if (typeof answer === 'boolean') return [say(label), answer ? t('Yes', '是') : t('No', '否')]
    return [say(label), chosen ? say(chosen.name) : String(answer ?? '')]
  })
}

const request = (order: Job): Fact[] => [
  [
    t('Order', '订单'),
    orderLink(orderId, dotted(shortNumber(orderId), t('payments and refunds', '支付与退款'))),
  ],
  [t('Time', '时间'), dotted(orderTime(order), order.job && length(order.job.minutes))],
  [t('Price', '价格'), order.job && yuan(order.job.price_fen)],
  [
    t('Items', '项目'),
    listed(order.job?.items.map(({ item, quantity }) => `${say(item.name)} × ${quantity}`) ?? []),
  ],
  [t('Pick up from', '取件地址'), addressLines(order.brief?.pickup)],
  [t('Address', '地址'), addressLines(order.brief?.address)],
  ...answers(order),
  [t('Note', '备注'), order.brief?.note],
]

const progress = ({ job, claim_reason, passed_over }: Job): Fact[] => [
  [
    t('Worker', '服务人员'),
    job?.assignment ? personName(job.assignment.worker_id) : t('Nobody yet', '待派单'),
  ],
  [t('Due', '应到时间'), when(job?.assignment?.due_at, job?.time_zone)],
  [t('Refunded if not there by', '未到场自动退款'), when(job?.no_show_at, job?.time_zone)],
  [t('Arrived', '到达时间'), when(job?.assignment?.arrived_at, job?.time_zone)],
  [t('Finished', '完成时间'), when(job?.assignment?.finished_at, job?.time_zone)],
  [
    t('Extras paid', '已付增项'),
    eachOnALine(
      (job?.extras ?? [])
        .filter(({ state }) => state === 'paid')
        .map((extra) => dotted(extra.name, yuan(extra.price_fen))),
    ),
  ],
  [t('Rating', '评分'), '★'.repeat(job?.stars ?? 0)],
  [t('Passed over', '已拒单人员'), listed(passed_over.map(personName))],
  [t('Claim', '索赔'), job?.claimed_fen != null && dotted(yuan(job.claimed_fen), claim_reason)],
  [t('Verdict', '仲裁结果'), job?.claim && verdictOf(job.claim)],
]

function verdictOf({ verdict, refunded_fen }: NonNullable<Schemas['Job']['claim']>) {
  return {
    pending: t('Not yet decided', '待仲裁'),
    refunded: t(`${yuan(refunded_fen)} refunded`, `退款 ${yuan(refunded_fen)}`),
    rejected: t('Rejected', '已驳回'),
  }[verdict]
}

function decideClaim({ job }: Job) {
  if (job?.claimed_fen == null || job.claim?.verdict !== 'pending' || !can('administer')) return null
  return primary(
    withForm(t('Decide the claim', '仲裁索赔'), {
      note: t(
        `The customer asks for ${yuan(job.claimed_fen)}. Enter 0 to refuse.`,
        `顾客要求退款 ${yuan(job.claimed_fen)}。填 0 表示驳回。`,
      ),
      fields: { amount_fen: money(t('Refund', '退款金额')), reason: reason([]) },
      initial: { amount_fen: job.claimed_fen },
      confirm: ({ amount_fen }) => t(`Refund ${yuan(amount_fen)}`, `退款 ${yuan(amount_fen)}`),
      submit: (given) =>
        api.post('/api/admin/job/decide-claim', { ...given, order_id: orderId }).then(outcomeOf),
    }),
  )
}

const assignTo = (workerId?: string) => can('own') && file.data && assign(file.data, workerId)

const scores: Table<Schemas['Score']> = {
  empty: t('Nobody nearby is online and free.', '附近没有在线且空闲的人员。'),
  columns: [
    [t('Worker', '人员'), (row) => personName(row.worker_id)],
    [t('Distance', '距离'), (row) => kilometres(row.distance_metres), 'number'],
    [t('Rating', '评分'), (row) => Number(row.rating).toFixed(1), 'number'],
    [t('Acceptance', '接单率'), (row) => percent(row.acceptance), 'number'],
    [t('Score', '综合分'), (row) => Number(row.score).toFixed(2), 'number'],
  ],
}
</script>

<template>
  <WhenLoaded v-slot="{ data }" :load="file">
    <ToolBar :heading="orderTitle(data)" :acts="[decideClaim(data), assignTo()]">
      <Drawn :content="tag(ORDER_STATES[data.state])" />
    </ToolBar>
    <div class="halves">
      <div class="card"><FactList :facts="request(data)" /></div>
      <div class="card"><FactList :facts="progress(data)" /></div>
    </div>
    <template v-if="assignTo()">
      <h2>{{ t('Who could take it now', '当前可接单人员') }}</h2>
      <RowTable :table="{ ...scores, acts: (row) => [assignTo(row.worker_id)] }" :rows="data.candidates" />
    </template>
    <template v-if="data.scores.length">
      <h2>{{ t('Scores when it was assigned', '自动派单时的评分') }}</h2>
      <RowTable :table="scores" :rows="data.scores" />
    </template>
  </WhenLoaded>
</template>
