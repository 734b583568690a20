<script setup lang="ts">
import type { Schemas } from '@shared/routes'
import { h, ref } from 'vue'
import { useRoute } from 'vue-router'

import { scopeName, zoneOf } from '@/core/access'
import { type Acts, showing, withForm } from '@/core/acts'
import { api } from '@/core/api'
import { when } from '@/core/format'
import { t } from '@/core/language'
import { personName } from '@/core/names'
import { usePages } from '@/core/pages'
import { currentScope } from '@/core/place'
import { sells } from '@/core/platform'
import { paragraph } from '@/forms/inputs'
import { suspendPlayer } from '@/games/players'
import TextQueue from '@/games/TextQueue.vue'
import { customerLink, orderLink, twoLines } from '@/parts/cells'
import PagedList from '@/parts/PagedList.vue'
import TabChoice from '@/parts/TabChoice.vue'
import { pagedTable } from '@/parts/table'
import ToolBar from '@/parts/ToolBar.vue'

import OpenWechatComplaints from './OpenWechatComplaints.vue'
import { noneHere } from './otherPlaces'

type Complaint = Schemas['Complaint']

const scope = currentScope()
const isPlatform = !scope.merchant_id && !scope.venue_id
const about = ref(isPlatform && useRoute().query.about === 'players' ? 'players' : 'service')
const subjects = [
  { value: 'service', label: t('Complaints', '投诉') },
  { value: 'players', label: t('Reports of players', '举报球友') },
]
const tab = ref('waiting')
const tabs = [
  { value: 'waiting', label: t('Waiting', '待回复') },
  { value: 'answered', label: t('Answered', '已回复') },
]

function subject({ grievance, scope }: Complaint) {
  if (grievance.about === 'order') return orderLink(grievance.order_id)
  return grievance.about === 'player' ? personName(grievance.player_id) : scopeName(scope)
}

function acts({ complaint_id, user_id, text, reply, grievance }: Complaint): Acts {
  const gameId = grievance.about === 'player' && grievance.game_id
  return [
    withForm(reply ? t('Correct the answer', '修改回复') : t('Answer', '回复'), {
      note: text,
      fields: { text: paragraph(t('Your answer', '回复内容')) },
      initial: reply,
      submit: (given) => api.post('/api/admin/complaint/answer', { ...given, complaint_id, user_id }),
    }),
    !!gameId && showing(t("The game's chat", '查看球局聊天'), () => h(TextQueue, { gameId })),
    grievance.about === 'player' && suspendPlayer(grievance.player_id, true),
  ]
}

const query = () => ({ ...scope, reports: about.value === 'players', answered: tab.value === 'answered' })
const table = pagedTable(usePages('/api/admin/complaint/list', query), {
  empty: noneHere(t('such complaints', '此类投诉')) ?? t('Nothing here.', '暂无记录。'),
  columns: [
    [t('Says', '内容'), (row) => twoLines(row.text, row.reply && `↳ ${row.reply.text}`)],
    [t('From', '来自'), (row) => customerLink(row.user_id)],
    [t('About', '对象'), subject],
    [t('Time', '时间'), (row) => when(row.at, zoneOf(row.scope))],
  ],
  acts,
})
</script>

<template>
  <OpenWechatComplaints />
  <ToolBar>
    <TabChoice
      v-if="isPlatform && (sells('partners') || about === 'players')"
      v-model="about"
      :options="subjects"
    />
    <TabChoice v-model="tab" :options="tabs" />
  </ToolBar>
  <PagedList :table />
</template>
