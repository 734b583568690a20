<script setup lang="ts">
import { yuan } from '@shared/money'
import type { Schemas } from '@shared/routes'
import { h } from 'vue'

import { can } from '@/core/access'
import { prepared, showing } from '@/core/acts'
import { api } from '@/core/api'
import { day, dotted, when } from '@/core/format'
import { say, t } from '@/core/language'
import { useLoad } from '@/core/load'
import { memberName, personName } from '@/core/names'
import { usePages } from '@/core/pages'
import { currentVenue } from '@/core/place'
import { orderLink, tag, twoLines } from '@/parts/cells'
import PagedList from '@/parts/PagedList.vue'
import RowTable from '@/parts/RowTable.vue'
import { pagedTable, type Table } from '@/parts/table'
import ToolBar from '@/parts/ToolBar.vue'
import WhenLoaded from '@/parts/WhenLoaded.vue'
import { REDEMPTION_STATES, SOURCES, VOUCHER_WAYS } from '@/words/offers'

import DealList from './DealList.vue'
import PlatformDeals from './PlatformDeals.vue'
import { recordVoucher, undoRecord } from './recording'
import { connectShop, disconnectShop, recordPayout } from './shops'

type Standing = Schemas['PlatformStanding']

const { venue_id } = currentVenue()
const manages = can('manage', { venue_id })
const standings = useLoad(() => api.all('/api/admin/voucher/shops', { venue_id }))

function connection({ shop_id, refused_since, unchecked_from }: Standing) {
  if (!shop_id) return tag(['Not connected', '未绑定', 'info'])
  if (refused_since)
    return twoLines(tag(['Connect it again', '授权失效，请重新绑定', 'danger']), when(refused_since))
  const next = unchecked_from && day(unchecked_from)
  return twoLines(
    tag(['Connected', '已绑定', 'success']),
    next && t(`Next day to reconcile: ${next}`, `下一对账日：${next}`),
  )
}

const platformDeals = ({ source }: Standing) =>
  prepared(t('Its deals', '平台上的团购'), async (label) => {
    const { items } = await api.post('/api/admin/voucher/platform-deals', { venue_id, source })
    return showing(label, () => h(PlatformDeals, { venueId: venue_id, source, offered: items }))
  })

const shops: Table<Standing> = {
  empty: '',
  columns: [
    [t('Platform', '平台'), (shop) => twoLines(say(SOURCES[shop.source]), shop.shop_id)],
    [t('Shop', '店铺'), connection],
    [t('Owes you', '待回款'), (shop) => yuan(shop.owed_fen), 'number'],
  ],
  acts: (shop) =>
    can('own', { venue_id })
      ? [
          // Douyin has no such list.
          !!shop.shop_id && !shop.refused_since && shop.source === 'meituan' && platformDeals(shop),
          shop.owed_fen > 0 && recordPayout(venue_id, shop),
          connectShop(venue_id, shop),
          !!shop.shop_id && disconnectShop(venue_id, shop),
        ]
      : [],
}

function orderOf({ order_id, redemption_id, state }: Schemas['Redemption']) {
  const id = order_id ?? (state === 'redeemed' && redemption_id)
  return id && orderLink(id)
}

const redemptions = pagedTable(
  usePages('/api/admin/voucher/list', () => ({ venue_id }), 30),
  {
    empty: t('No vouchers have been redeemed.', '还没有核销记录。'),
    columns: [
      [
        t('Voucher', '团购券'),
        (row) => twoLines(row.deal, dotted(say(SOURCES[row.source]), `…${row.code_ending}`)),
      ],
      [t('Time', '时间'), (row) => twoLines(when(row.created_at), say(VOUCHER_WAYS[row.way]))],
      [
        t('Customer', '顾客'),
        ({ way, customer_id }) =>
          way === 'staff' ? memberName(customer_id, venue_id) : personName(customer_id),
      ],
      [t('Order', '订单'), orderOf],
      [t('State', '状态'), (row) => twoLines(tag(REDEMPTION_STATES[row.state]), row.refusal)],
      [t('Amount', '金额'), (row) => yuan(row.price_fen), 'number'],
    ],
    acts: (row) => [manages && undoRecord(venue_id, row)],
  },
)
</script>

<template>
  <p class="note">
    {{
      t(
        "Connect a shop, and customers redeem its vouchers themselves. With no developer account, add your deals anyway: then record each voucher that you redeem in the platform's app, or upload codes of your own.",
        '绑定店铺后，顾客可自助验券。没有开发者账号也能用：先添加团购，再登记在商家端核销的券，或导入自有券码。',
      )
    }}
  </p>
  <WhenLoaded v-slot="{ data }" :load="standings"><RowTable :table="shops" :rows="data" /></WhenLoaded>
  <DealList v-if="manages" :venue-id="venue_id" />
  <ToolBar :heading="t('Redemptions', '核销记录')" :acts="[manages && recordVoucher(venue_id)]" />
  <PagedList :table="redemptions" />
</template>
