<script setup lang="ts">
import { yuan } from '@shared/money'
import { addDays, instantAt } from '@shared/time'
import { shallowRef } from 'vue'

import { currentZone, length, today } from '@/core/format'
import { t } from '@/core/language'
import { personName } from '@/core/names'
import { usePages } from '@/core/pages'
import { currentScope } from '@/core/place'
import { sells } from '@/core/platform'
import { defineForm } from '@/forms/form'
import FormView from '@/forms/FormView.vue'
import { moment } from '@/forms/inputs'
import PagedList from '@/parts/PagedList.vue'
import { pagedTable } from '@/parts/table'

const scope = currentScope()
const midnight = (daysAhead: number) => instantAt(addDays(today(), daysAhead), '00:00', currentZone())
const shift = shallowRef({ start: midnight(0), end: midnight(1) })

const form = defineForm({
  quiet: true,
  fields: { start: moment(t('From', '开始')), end: moment(t('To', '结束')) },
  initial: shift.value,
  submit: async (given) => (shift.value = given),
})

const table = pagedTable(
  usePages('/api/admin/report/shift', () => ({ ...scope, ...shift.value })),
  {
    empty: t('Nobody took cash or gave anything away in this time.', '该时段没有现金收付、退款或赠送。'),
    columns: [
      [t('Person', '员工'), (row) => personName(row.staff_id)],
      [t('Cash taken', '现金收入'), (row) => yuan(row.cash_taken_fen), 'number'],
      [t('Cash paid out', '现金支出'), (row) => yuan(row.cash_paid_out_fen), 'number'],
      [t('Refunds', '退款'), (row) => yuan(row.given.refunds_fen), 'number'],
      [t('Waivers', '减免'), (row) => yuan(row.given.waivers_fen), 'number'],
      [t('Gifts of time', '赠送时长'), (row) => length(row.given.gift_minutes), 'number'],
      sells('classes') && [
        t('Gifts of class credits', '赠送课次'),
        (row) => String(row.given.gift_credits),
        'number',
      ],
      [t('Balance adjustments', '调整余额'), (row) => yuan(row.given.adjustments_fen), 'number'],
    ],
  },
)
</script>

<template>
  <FormView class="card" :form :label="t('Show', '查询')" />
  <PagedList :table />
  <small>{{ t("What an owner approves counts as the owner's.", '经老板审批的操作计在老板名下。') }}</small>
</template>

<style scoped>
@media (width > 800px) {
  form :deep(.fields > .wide) {
    grid-column: auto;
  }
}
</style>
