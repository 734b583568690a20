<script setup lang="ts">
import type { Schemas } from '@shared/routes'
import { computed, h, ref } from 'vue'

import { can, scopeName, zoneOf } from '@/core/access'
import { dotted, listed, shortNumber, when } from '@/core/format'
import { say, t } from '@/core/language'
import { personName } from '@/core/names'
import { usePages } from '@/core/pages'
import { currentScope } from '@/core/place'
import { eachOnALine, orderLink, twoLines } from '@/parts/cells'
import PagedList from '@/parts/PagedList.vue'
import TabChoice from '@/parts/TabChoice.vue'
import { pagedTable } from '@/parts/table'
import ToolBar from '@/parts/ToolBar.vue'
import { DEVICE_KINDS } from '@/words/venue'

import { noneHere, wideningActs } from './otherPlaces'
import { caseActs } from './remedies'
import { caseSummary, isWechatComplaint, openComplaint } from './wechatComplaints'

const scope = currentScope()
const tab = ref('open')
const tabs = [
  { value: 'open', label: t('Open', '待处理') },
  { value: 'resolved', label: t('Resolved', '已处理') },
]
const pages = usePages('/api/admin/case/list', () => ({ ...scope, resolved: tab.value === 'resolved' }), 15)

function outcome(item: Schemas['Case']) {
  const { resolution, scope } = item
  if (!resolution) return null
  const by = resolution.by && personName(resolution.by)
  return twoLines(
    resolution.note ??
      (isWechatComplaint(item)
        ? t('Resolved in WeChat', '已在微信处理完毕')
        : t('Closed by itself', '已自动关闭')),
    dotted(by, when(resolution.at, zoneOf(scope))),
  )
}

function deviceOf({ device_name, device_kind }: Schemas['Case']) {
  return device_name ?? (device_kind && say(DEVICE_KINDS[device_kind]))
}

function ordersOf({ matter, order_id, scope }: Schemas['Case']) {
  if (matter.kind === 'stranded') return eachOnALine(matter.order_ids.map((id) => orderLink(id)))
  // It may be a mall order, which is the platform's. The complaint itself links to the merchant's part.
  if (matter.kind === 'wechat_complaint' && !scope?.venue_id && !can('administer'))
    return order_id && shortNumber(order_id)
  return order_id && orderLink(order_id)
}

/** The provider's own words, for staff to quote to whoever can mend it. */
function technicalDetail({ matter }: Schemas['Case']) {
  const words = matter.kind === 'payment_mismatch' ? matter.difference : 'cause' in matter && matter.cause
  return words && h('details', [h('summary', t('Technical detail', '技术详情')), words])
}

function unmatchedVouchers({ matter }: Schemas['Case']) {
  if (matter.kind !== 'vouchers_differ') return null
  const line = (label: string, codes: string[]) => codes.length > 0 && h('div', `${label}${listed(codes)}`)
  return [
    line(t('Only in our records: ', '仅本店有记录：'), matter.only_ours),
    line(t("Only in the platform's: ", '仅平台有记录：'), matter.only_theirs),
  ]
}

const table = computed(() =>
  pagedTable(pages, {
    empty:
      tab.value === 'open'
        ? (noneHere(t('open cases', '待办事件')) ??
          t('Nothing needs you. Sleep well.', '没有待办事件，安心休息。'))
        : t('No resolved cases.', '暂无记录。'),
    emptyActs: wideningActs(),
    columns: [
      [
        t('Case', '事件'),
        (item) =>
          twoLines(caseSummary(item), [
            dotted(scopeName(item.scope), item.resource_name, deviceOf(item)),
            item.acknowledged_by &&
              !item.resolution &&
              h(
                'div',
                t(
                  `${personName(item.acknowledged_by)} is on it`,
                  `${personName(item.acknowledged_by)} 正在处理`,
                ),
              ),
            unmatchedVouchers(item),
            technicalDetail(item),
          ]),
      ],
      [t('Opened', '发生时间'), (item) => when(item.opened_at, zoneOf(item.scope))],
      [t('Order', '订单'), ordersOf],
      tab.value === 'resolved' && [t('Outcome', '处理结果'), outcome],
    ],
    acts: tab.value === 'open' ? caseActs : (item) => [isWechatComplaint(item) && openComplaint(item)],
  }),
)
</script>

<template>
  <ToolBar><TabChoice v-model="tab" :options="tabs" /></ToolBar>
  <PagedList :table />
</template>
