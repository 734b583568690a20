<script setup lang="ts">
import { leave } from '@/accounts/leaving'
import { api } from '@/core/api'
import { sentences } from '@/core/format'
import { t } from '@/core/language'
import { useLoad } from '@/core/load'
import type { Got } from '@shared/routes'

type Deletion = Got<'/api/user/deletion'>
type Entry = Deletion['obstacles'][number] | Deletion['losses'][number]

const PAGES: Partial<Record<Entry['kind'], string>> = {
  only_owner: 'console-password',
  only_administrator: 'console-password',
  earnings: 'earnings',
  wallet: 'wallet',
  bonus: 'wallet',
  coupon: 'coupons',
  pass: 'passes',
  points: 'rewards',
}

const deletion = useLoad(() => api.get('/api/user/deletion', {}))

function pageOf(entry: Entry): string | undefined {
  if (entry.kind === 'stored_value') return `wallet?merchant=${entry.merchant_id}`
  if ('class_id' in entry) return `class?classId=${entry.class_id}`
  if ('game_id' in entry) return `game?gameId=${entry.game_id}`
  if ('order_id' in entry) return `${entry.kind === 'job' ? 'job' : 'order'}?orderId=${entry.order_id}`
  return PAGES[entry.kind]
}

async function readTerms(): Promise<string> {
  const { losses } = await api.get('/api/user/deletion', {})
  return sentences(...losses.map(({ text }) => text), t('This cannot be undone.', '注销后无法恢复。'))
}
</script>

<template>
  <UiScreen :title="t('Delete my account', '注销账号')" :load="deletion">
    <template v-if="deletion.data">
      <view v-if="deletion.data.obstacles.length > 0" class="card">
        <view class="title">{{ t('Settle these first', '请先处理以下事项') }}</view>
        <UiRow
          v-for="(obstacle, index) in deletion.data.obstacles"
          :key="index"
          :title="obstacle.text"
          :to="pageOf(obstacle)"
        />
      </view>
      <view class="card">
        <view class="title">{{ t('What you would lose', '注销后将失去') }}</view>
        <UiRow
          v-for="(loss, index) in deletion.data.losses"
          :key="index"
          :title="loss.text"
          :to="pageOf(loss)"
        />
        <view class="muted">
          {{ t('Your name, addresses and messages are erased.', '您的名字、地址和消息将被清除。') }}
        </view>
      </view>
      <view class="dock">
        <UiButton
          kind="danger"
          :label="t('Delete for good', '确认注销')"
          :disabled="deletion.data.obstacles.length > 0"
          :confirm="readTerms"
          :act="() => leave('/api/user/delete')"
        />
      </view>
    </template>
  </UiScreen>
</template>
