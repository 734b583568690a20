<script setup lang="ts">
import { h, ref } from 'vue'

import { scopeName, zoneOf } from '@/core/access'
import { showing } from '@/core/acts'
import { when } from '@/core/format'
import { t } from '@/core/language'
import { nameOrNone } from '@/core/names'
import { usePages } from '@/core/pages'
import { currentScope } from '@/core/place'
import PagedList from '@/parts/PagedList.vue'
import TabChoice from '@/parts/TabChoice.vue'
import { pagedTable } from '@/parts/table'
import ToolBar from '@/parts/ToolBar.vue'

import ThreadPosts from './ThreadPosts.vue'

const scope = currentScope()
const tab = ref('waiting')
const tabs = [
  { value: 'waiting', label: t('Waiting', '待回复') },
  { value: 'answered', label: t('Answered', '已回复') },
]

const table = pagedTable(
  usePages('/api/admin/thread/list', () => ({ ...scope, answered: tab.value === 'answered' }), 15),
  {
    empty: t('No messages here.', '暂无留言。'),
    columns: [
      [t('Customer', '顾客'), (thread) => nameOrNone(thread.name)],
      [t('Venue', '门店'), (thread) => scopeName(thread.scope)],
      [t('Last message', '最近留言'), (thread) => when(thread.last_post_at, zoneOf(thread.scope))],
    ],
    acts: (thread) => [
      showing(t('Read and answer', '查看并回复'), () => h(ThreadPosts, { thread }), nameOrNone(thread.name)),
    ],
  },
)
</script>

<template>
  <ToolBar><TabChoice v-model="tab" :options="tabs" /></ToolBar>
  <PagedList :table />
</template>
