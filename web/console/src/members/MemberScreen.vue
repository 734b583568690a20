<script setup lang="ts">
import { yuan } from '@shared/money'
import type { Schemas } from '@shared/routes'

import { sellCard } from '@/cards/acts'
import { cardTable } from '@/cards/held'
import MemberPasses from '@/classes/MemberPasses.vue'
import { can } from '@/core/access'
import { type Acts, primary } from '@/core/acts'
import { api } from '@/core/api'
import { when } from '@/core/format'
import { say, t } from '@/core/language'
import { useLoad } from '@/core/load'
import { maskedPhone, nameOrNone } from '@/core/names'
import { usePages } from '@/core/pages'
import { currentVenue } from '@/core/place'
import { sells } from '@/core/platform'
import { kept } from '@/forms/field'
import ActBar from '@/parts/ActBar.vue'
import { Drawn, orderLink, tag, twoLines } from '@/parts/cells'
import FactList, { type Fact } from '@/parts/FactList.vue'
import PagedList from '@/parts/PagedList.vue'
import RowTable from '@/parts/RowTable.vue'
import { pagedTable } from '@/parts/table'
import WhenLoaded from '@/parts/WhenLoaded.vue'
import { CAUSES } from '@/words/money'

import { signedYuan } from './balances'
import { banOrLift } from './bans'
import { adjust, payBack, topUp } from './storedValue'

type Member = Schemas['MemberRecord']

const { userId } = defineProps<{ userId: string }>()
const { venue_id } = currentVenue()
const manages = can('manage', { venue_id })
const holder = { venue_id, user_id: userId }

const member = useLoad(() => api.get('/api/admin/member/detail', holder))
const isBanned = useLoad(async () => {
  const bans = manages ? await api.all('/api/admin/customer/bans', { venue_id }) : []
  return bans.some(({ user_id }) => user_id === userId)
})

const facts = ({ phone_ending, balance_fen, bonus_fen, points }: Member): Fact[] => [
  [t('Phone', '手机号'), maskedPhone(phone_ending)],
  [t('Balance', '余额'), yuan(balance_fen)],
  [t('Paid balance', '本金'), bonus_fen > 0 && yuan(balance_fen - bonus_fen)],
  [t('Bonus', '赠送余额'), bonus_fen > 0 && yuan(bonus_fen)],
  [t('Points', '积分'), String(points)],
]

const payer = kept(() => ({ user_id: userId }))
const acts = (member: Member): Acts => [
  primary(topUp(venue_id, payer)),
  sellCard(venue_id, payer),
  adjust(venue_id, member),
  payBack(venue_id, member),
  isBanned.data !== undefined && banOrLift(venue_id, userId, isBanned.data),
]

const history = pagedTable(
  usePages('/api/admin/member/history', () => holder),
  {
    empty: t('The balance has never changed.', '暂无余额变动。'),
    columns: [
      [
        t('Entry', '摘要'),
        ({ cause, order_id, order_title }) =>
          twoLines(say(CAUSES[cause]), order_title && orderLink(order_id, order_title)),
      ],
      [t('Time', '时间'), (change) => when(change.at)],
      [
        t('Paid balance', '本金'),
        ({ change_fen, bonus_change_fen }) =>
          change_fen !== bonus_change_fen && signedYuan(change_fen - bonus_change_fen),
        'number',
      ],
      [
        t('Bonus', '赠送余额'),
        ({ bonus_change_fen }) => bonus_change_fen !== 0 && signedYuan(bonus_change_fen),
        'number',
      ],
    ],
  },
)
</script>

<template>
  <WhenLoaded v-slot="{ data }" :load="member">
    <div class="card stack">
      <div class="row">
        <h2>{{ nameOrNone(data.name) }}</h2>
        <Drawn v-if="isBanned.data" :content="tag(['Banned', '已拉黑', 'danger'])" />
      </div>
      <FactList :facts="facts(data)" />
      <ActBar v-if="manages" :acts="acts(data)" />
    </div>
    <template v-if="data.cards.length">
      <h2>{{ t('Cards', '会员卡') }}</h2>
      <RowTable :table="cardTable(venue_id)" :rows="data.cards" />
    </template>
    <template v-if="sells('classes')">
      <h2>{{ t('Passes', '次卡') }}</h2>
      <MemberPasses :venue-id="venue_id" :user-id />
    </template>
    <h2>{{ t('Changes of the balance', '余额明细') }}</h2>
    <PagedList :table="history" />
  </WhenLoaded>
</template>
