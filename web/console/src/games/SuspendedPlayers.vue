<script setup lang="ts">
import { when } from '@/core/format'
import { t } from '@/core/language'
import { usePages } from '@/core/pages'
import { customerLink, twoLines } from '@/parts/cells'
import PagedList from '@/parts/PagedList.vue'
import { pagedTable } from '@/parts/table'

import { suspendPlayer } from './players'

const table = pagedTable(
  usePages('/api/admin/partner/list', () => ({})),
  {
    empty: t('No player is suspended.', '没有被封禁的球友。'),
    columns: [
      [
        t('Player', '球友'),
        ({ player_id, card }) => twoLines(customerLink(player_id, card?.nickname), card?.bio),
      ],
      [t('Last active', '最近活跃'), (player) => when(player.active_at)],
    ],
    acts: (player) => [suspendPlayer(player.player_id, false)],
  },
)
</script>

<template>
  <PagedList :table />
</template>
