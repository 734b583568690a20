<script setup lang="ts">
import { computed } from 'vue'

import { api } from '@/core/api'
import { t } from '@/core/language'
import { useLoad } from '@/core/load'
import { goInstead } from '@/core/navigation'
import { FRIENDSHIPS, nicknameOf, traitsOf } from '@/games/words'

const props = defineProps<{ playerId: string }>()

const who = computed(() => ({ player_id: props.playerId }))
const load = useLoad(() => api.get('/api/partner/detail', who.value))
const player = computed(() => load.data)

async function block() {
  await api.post('/api/partner/block', who.value)
  goInstead('friends')
}
</script>

<template>
  <UiScreen :title="t('Player', '球友')" :load="load">
    <template v-if="player">
      <view class="hero">
        <view class="line">
          <view class="grow">
            <view class="title">{{ nicknameOf(player) }}</view>
            <view class="muted">{{ traitsOf(player) }}</view>
          </view>
          <UiTag v-if="player.is_verified" :words="['Verified', '已实名', 'success']" />
          <UiTag v-if="player.friendship" :words="FRIENDSHIPS[player.friendship]" />
        </view>
        <view v-if="player.bio">{{ player.bio }}</view>
      </view>
      <UiButton
        v-if="!player.friendship"
        kind="primary"
        :label="t('Add as a friend', '加为好友')"
        :act="() => api.post('/api/friend/request', who)"
      />
      <UiButton
        v-if="player.friendship === 'request_received'"
        kind="primary"
        :label="t('Accept', '同意')"
        :act="() => api.post('/api/friend/accept', who)"
      />
      <UiButton
        v-if="player.friendship"
        :label="
          player.friendship === 'friends'
            ? t('End the friendship', '删除好友')
            : t('Drop the request', '删除申请')
        "
        :about="nicknameOf(player)"
        :confirm="t('Becoming friends will take a new request.', '删除后需重新申请才能成为好友。')"
        :act="() => api.post('/api/friend/remove', who)"
      />
      <view class="pair">
        <UiButton small :label="t('Report', '举报')" :to="`complaints?player=${playerId}`" />
        <UiButton
          small
          kind="danger"
          :label="t('Block', '拉黑')"
          :about="nicknameOf(player)"
          :confirm="t('Neither of you will see the other.', '双方将互不可见。')"
          :act="block"
        />
      </view>
    </template>
  </UiScreen>
</template>
