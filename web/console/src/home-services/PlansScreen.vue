<script setup lang="ts">
import type { ItemOf } from '@shared/routes'

import { zoneOf } from '@/core/access'
import { primary, withEditor, withForm } from '@/core/acts'
import { api } from '@/core/api'
import { kilometres, length, weekdayNames } from '@/core/format'
import { t } from '@/core/language'
import { usePages } from '@/core/pages'
import { currentMerchantId } from '@/core/place'
import { choice, toggle, weekdays } from '@/forms/choices'
import { group, repeated, section, switched } from '@/forms/composites'
import { withChanges } from '@/forms/defaults'
import { date, days, metresAsKilometres, minutes, position, whole } from '@/forms/inputs'
import { useNames } from '@/forms/useNames'
import { saleTag, twoLines } from '@/parts/cells'
import PagedList from '@/parts/PagedList.vue'
import { pagedTable } from '@/parts/table'
import ToolBar from '@/parts/ToolBar.vue'
import { fromAndTo } from '@/venues/forms'
import { zoneOptions } from '@/venues/options'

import { categoryOptions } from './categories'
import { priceOf, pricingField } from './pricing'

const merchant_id = currentMerchantId()
const categoryName = useNames(categoryOptions)

const terms = group({
  weekdays: weekdays(),
  ...fromAndTo(),
  slot_minutes: minutes(t('Each slot', '每个时段')),
  gap_minutes: minutes(t('Gap between', '时段间隔'), { min: 0 }),
  capacity: whole(t('Jobs in a slot', '每时段单量'), { min: 1 }),
  notice_minutes: minutes(t('Least notice', '至少提前'), { min: 0 }),
  days_ahead: days(t('Sold ahead', '可约天数')),
  time_zone: choice(t('Time zone', '时区'), zoneOptions()),
  centre: position(t('Centre of the area', '服务中心坐标')),
  radius_metres: metresAsKilometres(t('Radius', '服务半径')),
  paused: toggle(t('Paused', '暂停接单')),
  pricing: switched(t("A price of its own, not the category's", '使用单独价格'), pricingField()),
  days_off: section(t('Days off', '休息日'), repeated(t('Add a date', '添加日期'), date(t('Date', '日期')))),
})

const USUAL_TERMS = { notice_minutes: 60, days_ahead: 14, time_zone: zoneOf() }

const add = withForm(t('Add a plan', '添加排期'), {
  wide: true,
  fields: { category: choice(t('Service', '服务类目'), categoryOptions), terms },
  initial: {
    terms: {
      ...USUAL_TERMS,
      from: '08:00',
      to: '18:00',
      slot_minutes: 120,
      gap_minutes: 30,
      capacity: 1,
      radius_metres: 5000,
    },
  },
  submit: (given) => api.post('/api/admin/plan/create', { ...given, merchant_id }),
})

function edit(plan: ItemOf<'/api/admin/plan/list'>) {
  return withEditor(t('Edit', '编辑'), {
    wide: true,
    note: t(
      'A paid job that loses its slot waits for its customer to choose another.',
      '已支付订单若失去原时段，将等待顾客改期或退款。',
    ),
    fields: { terms },
    initial: { terms: withChanges(USUAL_TERMS, plan.terms), revision: plan.revision },
    submit: (_, { terms = {}, revision }) =>
      api.post('/api/admin/plan/update', { plan_id: plan.plan_id, terms, revision }),
  })
}

const table = pagedTable(
  usePages('/api/admin/plan/list', () => ({ merchant_id })),
  {
    empty: t('No plans. A plan lets customers book a service ahead.', '还没有排期。添加后顾客即可提前预约。'),
    columns: [
      [
        t('Service', '服务'),
        (plan) => twoLines(categoryName(plan.category_id), plan.terms.pricing && priceOf(plan.terms.pricing)),
      ],
      [
        t('Hours', '工作时间'),
        ({ terms }) => twoLines(`${terms.from}–${terms.to}`, weekdayNames(terms.weekdays)),
      ],
      [t('Slots', '时段'), ({ terms }) => `${length(terms.slot_minutes)} × ${terms.capacity}`],
      [t('Radius', '半径'), ({ terms }) => kilometres(terms.radius_metres)],
      [t('State', '状态'), ({ terms }) => saleTag(!terms.paused)],
    ],
    acts: (plan) => [edit(plan)],
  },
)
</script>

<template>
  <ToolBar :acts="[primary(add)]" />
  <PagedList :table />
</template>
