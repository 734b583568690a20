<script setup lang="ts">
import { when } from '@/core/format'
import { t } from '@/core/language'
import { usePages } from '@/core/pages'
import { currentVenue } from '@/core/place'
import { memberLink } from '@/parts/cells'
import PagedList from '@/parts/PagedList.vue'
import { pagedTable } from '@/parts/table'

import { banOrLift } from './bans'

const { venue_id } = currentVenue()

const table = pagedTable(
  usePages('/api/admin/customer/bans', () => ({ venue_id })),
  {
    empty: t(
      "Nobody is banned. Ban someone from their customer's or member's page.",
      '黑名单为空。可在顾客或会员详情页拉黑。',
    ),
    columns: [
      [t('Customer', '顾客'), (ban) => memberLink(ban.user_id, venue_id)],
      [t('Why', '原因'), (ban) => ban.reason ?? t('Banned on an earlier account', '原账号已被拉黑')],
      [t('Since', '拉黑时间'), (ban) => when(ban.since)],
    ],
    acts: (ban) => [banOrLift(venue_id, ban.user_id, true)],
  },
)
</script>

<template>
  <PagedList :table />
</template>
