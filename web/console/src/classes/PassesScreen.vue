<script setup lang="ts">
import { yuan } from '@shared/money'
import type { Schemas } from '@shared/routes'
import { h } from 'vue'

import { can } from '@/core/access'
import { primary, withEditor, withForm } from '@/core/acts'
import { api } from '@/core/api'
import { openDialog } from '@/core/dialogs'
import { day, listed } from '@/core/format'
import { t } from '@/core/language'
import { usePages } from '@/core/pages'
import { currentVenue } from '@/core/place'
import { toggle } from '@/forms/choices'
import { group } from '@/forms/composites'
import { money, phone } from '@/forms/inputs'
import { saleTag, twoLines } from '@/parts/cells'
import PagedList from '@/parts/PagedList.vue'
import { importSheet } from '@/parts/sheetImport'
import { pagedTable } from '@/parts/table'
import ToolBar from '@/parts/ToolBar.vue'

import MemberPasses from './MemberPasses.vue'
import { grantPass, passFields } from './passes'

const { venue_id, merchant_id } = currentVenue()
const owns = can('own', { merchant_id })

const find = withForm(t('Find a member', '查找会员'), {
  quiet: true,
  fields: { phone: phone() },
  async submit({ phone }) {
    const { user_id, name } = await api.get('/api/admin/member/detail', { venue_id, phone })
    openDialog(name ?? phone, () => h(MemberPasses, { venueId: venue_id, userId: user_id }), {
      wide: true,
    })
  },
})

const importMembers = importSheet({
  example: [
    t('phone,name,credits,expires', '手机号,姓名,剩余次数,到期日'),
    t('13800138000,Li Lei,10,2030-12-31', '13800138000,李雷,10,2030-12-31'),
  ],
  fields: {},
  send: (given) => api.post('/api/admin/import/members', { ...given, venue_id }),
  columns: [
    [t('Member', '会员'), (row) => twoLines(row.phone, row.name)],
    [t('Last day', '到期日'), (row) => day(row.expires)],
    [t('Credits', '次数'), (row) => row.credits, 'number'],
  ],
})

function edit(label: string, product?: Schemas['PassProduct']) {
  return withEditor(label, {
    fields: { ...passFields(), price_fen: money(t('Price', '价格')), on_sale: toggle(t('On sale', '上架')) },
    initial: product ?? { credits: 10, valid_days: 90, on_sale: true },
    submit: (given) =>
      api.post('/api/admin/pass/save-product', { ...given, merchant_id, product_id: product?.product_id }),
  })
}

const table = pagedTable(
  usePages('/api/admin/pass/products', () => ({ venue_id })),
  {
    empty: t('No passes are sold yet.', '还没有次卡商品。'),
    columns: [
      [t('Pass', '次卡'), (row) => twoLines(row.name, listed(row.kinds))],
      [t('State', '状态'), (row) => saleTag(row.on_sale)],
      [t('Credits', '次数'), (row) => row.credits, 'number'],
      [t('Days', '有效天数'), (row) => row.valid_days, 'number'],
      [t('Price', '价格'), (row) => yuan(row.price_fen), 'number'],
    ],
    acts: (product) => [owns && edit(t('Edit', '编辑'), product)],
  },
)
</script>

<template>
  <ToolBar
    :heading="t('Members', '会员')"
    :acts="[primary(find), grantPass(venue_id, group({ phone: phone() })), importMembers]"
  />
  <ToolBar :heading="t('Passes for sale', '次卡商品')" :acts="[owns && edit(t('Add a pass', '添加次卡'))]" />
  <PagedList :table />
</template>
