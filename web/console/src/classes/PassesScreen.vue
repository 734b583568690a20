<script setup lang="ts">
import { yuan } from '@shared/money'
import type { ItemOf, Posted } from '@shared/routes'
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
import { saleTag, tag, twoLines } from '@/parts/cells'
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

function effectOf({ outcome, before, left }: Posted<'/api/admin/import/members'>['rows'][number]) {
  if (outcome === 'unchanged') return t('Skipped: imported already', '已导入过，跳过')
  if (!before || outcome === 'new') return t('Added', '新增')
  const [was, until] = [before.credits, day(before.expires)]
  return twoLines(
    tag(['Corrected', '更正', 'warning']),
    t(
      `It was ${was}, until ${until}. ${left} will be left.`,
      `原为 ${was} 次、${until}到期，更正后剩余 ${left} 次。`,
    ),
  )
}

const importMembers = importSheet({
  example: [
    t('phone,name,credits,expires', '手机号,姓名,剩余次数,到期日'),
    t('13800138000,Li Lei,10,2030-12-31', '13800138000,李雷,10,2030-12-31'),
  ],
  fields: {
    as_new_passes: toggle(t('These are renewals', '作为新次卡导入'), {
      wide: true,
      hint: t(
        'Otherwise a changed row corrects the pass that was imported before',
        '否则有变化的行将更正之前导入的次卡',
      ),
    }),
  },
  send: (given) => api.post('/api/admin/import/members', { ...given, venue_id }),
  columns: [
    [t('Member', '会员'), (row) => twoLines(row.phone, row.name)],
    [t('Last day', '到期日'), (row) => day(row.expires)],
    [t('Credits', '次数'), (row) => row.credits, 'number'],
    [t('Effect', '结果'), effectOf],
  ],
})

function edit(label: string, product?: ItemOf<'/api/admin/pass/products'>) {
  return withEditor(label, {
    fields: {
      ...passFields(venue_id),
      price_fen: money(t('Price', '价格')),
      on_sale: toggle(t('On sale', '上架')),
    },
    initial: product ?? { credits: 10, valid_days: 90, on_sale: true },
    submit: (given, changes) =>
      api.post('/api/admin/pass/save-product', {
        ...(product ? changes : given),
        merchant_id,
        product_id: product?.product_id,
      }),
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
