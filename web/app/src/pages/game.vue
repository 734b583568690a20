<script setup lang="ts">
import { computed, ref } from 'vue'

import { api } from '@/core/api'
import { dotted, period } from '@/core/format'
import { say, t } from '@/core/language'
import { useLoad } from '@/core/load'
import { showOrder } from '@/core/navigation'
import { userId } from '@/core/session'
import GameChat from '@/games/GameChat.vue'
import InviteSheet from '@/games/InviteSheet.vue'
import PlayerRow from '@/games/PlayerRow.vue'
import ScoreSheet from '@/games/ScoreSheet.vue'
import { GAME_STATES, nicknameOf, TABLE_TYPES } from '@/games/words'
import { placeOrder } from '@/orders/placing'
import DoorControls from '@/visits/DoorControls.vue'
import { useAdmissions } from '@/visits/doors'
import { yuan } from '@shared/money'
import type { Schemas } from '@shared/routes'

const props = defineProps<{ gameId: string }>()

const which = computed(() => ({ game_id: props.gameId }))
const load = useLoad(() => api.get('/api/game/detail', which.value), { every: 10 })
const game = computed(() => load.data)
const admissions = useAdmissions()
const admission = computed(() => admissions.data?.find(({ order_id }) => order_id === game.value?.order_id))
const sheet = ref<'invite' | 'scores' | null>(null)

const isHost = computed(() => game.value?.standing === 'host')
const isMember = computed(() => isHost.value || game.value?.standing === 'member')
const isLive = computed(() => ['open', 'formed', 'playing'].includes(game.value?.state ?? ''))
const hasRoom = computed(() => isLive.value && !!game.value && game.value.places_taken < game.value.headcount)
const name = computed(
  () => game.value && dotted(game.value.venue_name, period(game.value.time, game.value.time_zone)),
)
const mine = computed(() => game.value?.players.find(({ player }) => player.player_id === userId.value))

function describe({ is_host, attends, score, share }: Schemas['GamePlace']): string {
  return dotted(
    is_host ? t('Host', '发起人') : attends && t('Confirmed', '已确认'),
    score != null && t(`Score ${score}`, `${score} 分`),
    share && `${yuan(share.amount_fen)} ${share.is_paid ? t('paid', '已付') : t('to pay', '未付')}`,
  )
}

const answer = (path: '/api/game/accept' | '/api/game/decline', { player_id }: Schemas['Player']) =>
  api.post(path, { ...which.value, player_id })
const openTable = async () => showOrder(await placeOrder('/api/game/open-table', which.value))
const payShare = async () => showOrder(await api.post('/api/game/pay-share', which.value))
</script>

<template>
  <UiScreen :title="t('Game', '球局')" :load="load">
    <template v-if="game">
      <view class="hero">
        <view class="line">
          <view class="grow">
            <view class="title">{{ game.slogan ?? say(TABLE_TYPES[game.table_type]) }}</view>
            <view class="muted">{{ name }}</view>
          </view>
          <UiTag :words="GAME_STATES[game.state]" />
        </view>
        <DoorControls v-if="admission" :admission="admission" />
        <UiButton
          v-if="hasRoom && (!game.standing || game.standing === 'invited')"
          kind="bright"
          :label="game.standing ? t('Accept the invitation', '接受邀请') : t('Ask for a place', '申请加入')"
          :act="() => api.post('/api/game/apply', which)"
        />
        <view v-if="game.standing === 'applicant'" class="notice tone-info">
          {{ t('Waiting for the host to answer.', '等待发起人同意。') }}
        </view>
        <UiButton
          v-if="game.can_open_table"
          kind="bright"
          :label="t('Open a table', '开台')"
          :act="openTable"
        />
        <UiButton
          v-if="game.state === 'playing' && mine && !mine.attends"
          kind="bright"
          :label="t('I am coming', '确认到场')"
          :about="name"
          :confirm="
            t(
              'The doors open for you, and you agree to a share of the fee.',
              '确认后可开门，并同意分摊台费。',
            )
          "
          :act="() => api.post('/api/game/confirm', which)"
        />
        <UiButton
          v-if="mine?.share && !mine.share.is_paid"
          kind="bright"
          :label="
            t(`Pay my share, ${yuan(mine.share.amount_fen)}`, `支付分摊 ${yuan(mine.share.amount_fen)}`)
          "
          :act="payShare"
        />
      </view>
      <view class="card">
        <view class="strong">{{ t('Players', '成员') }} {{ game.places_taken }}/{{ game.headcount }}</view>
        <PlayerRow
          v-for="place in game.players"
          :key="place.player.player_id"
          :player="place.player"
          :note="describe(place)"
        >
          <UiButton
            v-if="isHost && isLive && !place.is_host && !place.attends"
            small
            :label="t('Remove', '移除')"
            :about="nicknameOf(place.player)"
            :confirm="t('They lose their place.', '对方将失去名额。')"
            :act="() => answer('/api/game/decline', place.player)"
          />
        </PlayerRow>
        <PlayerRow
          v-for="player in game.applicants"
          :key="player.player_id"
          :player="player"
          :note="t('Asks for a place', '申请加入')"
        >
          <UiButton small :label="t('Decline', '拒绝')" :act="() => answer('/api/game/decline', player)" />
          <UiButton
            small
            kind="primary"
            :label="t('Accept', '同意')"
            :act="() => answer('/api/game/accept', player)"
          />
        </PlayerRow>
        <PlayerRow
          v-for="player in game.invited"
          :key="player.player_id"
          :player="player"
          :note="t('Invited', '已邀请')"
        >
          <UiButton small :label="t('Take back', '撤回')" :act="() => answer('/api/game/decline', player)" />
        </PlayerRow>
      </view>
      <view class="pair">
        <UiButton
          v-if="isHost && hasRoom"
          :label="t('Invite players', '邀请球友')"
          @press="sheet = 'invite'"
        />
        <UiButton
          v-if="isHost && game.order_id"
          :label="t('The table’s order', '查看订单')"
          :to="`order?orderId=${game.order_id}`"
        />
        <UiButton
          v-if="mine?.attends && ['playing', 'played'].includes(game.state)"
          :label="t('Results', '记录比分')"
          @press="sheet = 'scores'"
        />
        <UiButton
          v-if="isHost && isLive && game.state !== 'playing'"
          kind="danger"
          :label="t('Call it off', '取消球局')"
          :about="name"
          :confirm="t('All players are told.', '将通知所有成员。')"
          :act="() => api.post('/api/game/cancel', which)"
        />
        <UiButton
          v-if="game.can_leave"
          kind="danger"
          :label="t('Leave', '退出')"
          :about="name"
          :confirm="t('You give up your place.', '您将放弃名额。')"
          :act="() => api.post('/api/game/leave', which)"
        />
      </view>
      <GameChat v-if="isMember" :game-id="gameId" :zone="game.time_zone" />
      <InviteSheet v-if="sheet === 'invite'" :game="game" @close="sheet = null" />
      <ScoreSheet v-if="sheet === 'scores'" :game="game" @close="sheet = null" />
    </template>
  </UiScreen>
</template>
