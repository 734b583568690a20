<script setup lang="ts">
import { changeCollection, ownership, sellingTag } from '@/collection/ownership'
import { PLATFORM_MERCHANT, reach } from '@/core/access'
import { primary, withForm } from '@/core/acts'
import { api } from '@/core/api'
import { listed, percent } from '@/core/format'
import { say, t } from '@/core/language'
import { usePages } from '@/core/pages'
import { pathAt } from '@/core/place'
import { optional } from '@/forms/field'
import { percentage, text } from '@/forms/inputs'
import { reason } from '@/forms/reason'
import { linkTo, twoLines } from '@/parts/cells'
import PagedList from '@/parts/PagedList.vue'
import { pagedTable } from '@/parts/table'
import ToolBar from '@/parts/ToolBar.vue'
import { COLLECTIONS } from '@/words/collection'

const add = withForm(t('Add a merchant', '添加商户'), {
  note: t('Then invite its owner on the Staff page.', '添加后请在“员工”页面邀请其负责人。'),
  fields: { name: text(t('Name', '商户名称')), collection: ownership() },
  submit: (given) => api.post('/api/admin/merchant/create', given),
})

const venueNames = (merchantId: string) =>
  reach.value.venues.filter(({ merchant_id }) => merchant_id === merchantId).map(({ name }) => name)

const table = pagedTable(
  usePages('/api/admin/merchant/list', () => ({})),
  {
    empty: t('No merchants yet.', '还没有商户。'),
    columns: [
      [t('Merchant', '商户'), (merchant) => merchant.name],
      [t('Venues', '门店'), (merchant) => listed(venueNames(merchant.merchant_id))],
      [
        t('Customers pay into', '顾客付款进入'),
        ({ merchant_id, collection = 'direct', sub_merchant_id }) =>
          twoLines(
            linkTo(pathAt('/payment-account', { merchant_id }), say(COLLECTIONS[collection])),
            sub_merchant_id,
          ),
      ],
      [
        t('Selling', '营业状态'),
        (merchant) => sellingTag(merchant.collection !== 'own_account' || !!merchant.sub_merchant_id),
      ],
      [
        t('Mall commission', '商城佣金'),
        ({ commission }) => (commission == null ? t('By category', '按类目') : percent(commission)),
      ],
    ],
    acts: ({ merchant_id, name, commission, revision, collection }) => [
      withForm(t('Set commission', '设置佣金'), {
        note: name,
        fields: {
          commission: optional(
            percentage(t('Commission', '佣金'), {
              hint: t("Leave it empty for each category's", '留空则按类目佣金'),
            }),
          ),
          reason: reason([t('As agreed', '按合同约定')]),
        },
        initial: { commission, revision },
        submit: ({ reason }, changes) =>
          api.post('/api/admin/merchant/set-commission', { ...changes, merchant_id, reason }),
      }),
      merchant_id !== PLATFORM_MERCHANT && changeCollection({ merchant_id, name, collection, revision }),
    ],
  },
)
</script>

<template>
  <ToolBar :acts="[primary(add)]" />
  <PagedList :table />
</template>
