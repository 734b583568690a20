<script setup lang="ts">
import type { Phrase } from '@shared/language'
import type { Schemas } from '@shared/routes'

import { shortNumber, when } from '@/core/format'
import { say, t } from '@/core/language'
import { usePages } from '@/core/pages'
import PagedList from '@/parts/PagedList.vue'
import { pagedTable } from '@/parts/table'

/** With no variant, all that the nightly recount has put right. */
const { shopId, variantId } = defineProps<{ shopId?: string; variantId?: string }>()

const CAUSES: Record<Schemas['MoveCause'], Phrase> = {
  supplied: ['Adjusted by staff', '手动调整'],
  taken: ['Sold', '售出'],
  returned: ['Returned', '退回'],
  repaired: ['Put right by the recount', '盘点修正'],
}
const COUNTED: Record<Schemas['Counted']['of'], Phrase> = {
  seats: ['Seats in a class', '课程名额'],
  goods: ['Goods', '商品库存'],
  coupons: ['Coupons', '优惠券'],
}

const pages =
  shopId && variantId
    ? usePages('/api/admin/stock/moves', () => ({ shop_id: shopId, variant_id: variantId }))
    : usePages('/api/admin/stock/repairs', () => ({}))

const table = pagedTable(pages, {
  empty: t('No changes.', '暂无记录。'),
  columns: [
    [t('Time', '时间'), (move) => when(move.at)],
    variantId
      ? [t('Cause', '原因'), (move) => say(CAUSES[move.cause])]
      : [t('Of', '对象'), (move) => say(COUNTED[move.subject.of])],
    [t('Order', '订单'), (move) => move.order_id && shortNumber(move.order_id)],
    [t('Change', '变动'), ({ change }) => (change > 0 ? `+${change}` : change), 'number'],
  ],
})
</script>

<template>
  <div class="stack"><PagedList :table /></div>
</template>
