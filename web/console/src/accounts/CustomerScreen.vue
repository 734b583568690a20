<script setup lang="ts">
import { yuan } from '@shared/money'
import type { Got } from '@shared/routes'
import { useRouter } from 'vue-router'

import { can, reach, scopeName } from '@/core/access'
import type { Acts } from '@/core/acts'
import { api } from '@/core/api'
import { dotted, listed } from '@/core/format'
import { t } from '@/core/language'
import { useLoad } from '@/core/load'
import { maskedPhone, nameOrNone } from '@/core/names'
import { usePagesFrom } from '@/core/pages'
import { pathAt } from '@/core/place'
import { banOrLift } from '@/members/bans'
import { orderColumns } from '@/orders/columns'
import ActBar from '@/parts/ActBar.vue'
import FactList, { type Fact } from '@/parts/FactList.vue'
import PagedList from '@/parts/PagedList.vue'
import { pagedTable } from '@/parts/table'
import WhenLoaded from '@/parts/WhenLoaded.vue'

import { signOutEverywhere } from './roles'

const { userId } = defineProps<{ userId: string }>()
const router = useRouter()
const read = (cursor?: string) => api.get('/api/admin/customer/detail', { user_id: userId, cursor })
const customer = useLoad(() => read())
const orders = pagedTable(
  usePagesFrom(async (cursor) => (await read(cursor)).orders),
  {
    empty: t('No orders with you.', '暂无订单。'),
    columns: orderColumns(),
  },
)

const facts = ({
  phone_ending,
  standing,
  wallet_fen,
  banned_by,
}: Got<'/api/admin/customer/detail'>): Fact[] => [
  [t('Phone', '手机号'), maskedPhone(phone_ending)],
  [t('Standing', '信用分'), String(standing)],
  [t('Wallet', '钱包余额'), wallet_fen != null && yuan(wallet_fen)],
  [t('Banned by', '已被拉黑'), listed(banned_by.map((merchant_id) => scopeName({ merchant_id })))],
]

// Members and bans are a whole merchant's, so any one of its venues will do.
const managed = reach.value.venues.filter((venue) => can('manage', venue))
const venueOfEachMerchant = new Map(managed.map(({ merchant_id, venue_id }) => [merchant_id, venue_id]))

const atMerchants = ({ banned_by }: Got<'/api/admin/customer/detail'>): Acts =>
  [...venueOfEachMerchant].flatMap(([merchant_id, venue_id]) => {
    const merchantName = venueOfEachMerchant.size > 1 ? scopeName({ merchant_id }) : undefined
    return [
      {
        label: dotted(t('Balance and passes', '余额与次卡'), merchantName),
        run: () => router.push(pathAt(`/members/${userId}`, { venue_id })),
      },
      banOrLift(venue_id, userId, banned_by.includes(merchant_id), merchantName),
    ]
  })
</script>

<template>
  <WhenLoaded v-slot="{ data }" :load="customer">
    <div class="card stack">
      <h2>{{ nameOrNone(data.name) }}</h2>
      <FactList :facts="facts(data)" />
      <ActBar
        :acts="[can('administer') && signOutEverywhere(userId, nameOrNone(data.name)), ...atMerchants(data)]"
        :most="2"
      />
    </div>
    <PagedList :table="orders" />
  </WhenLoaded>
</template>
