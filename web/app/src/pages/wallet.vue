<script setup lang="ts">
import { computed, ref } from 'vue'

import { api } from '@/core/api'
import { when } from '@/core/format'
import { say, t } from '@/core/language'
import { useList } from '@/core/list'
import { useLoad } from '@/core/load'
import { showOrder } from '@/core/navigation'
import type { Phrase } from '@shared/language'
import { parseYuan, plainYuan, yuan } from '@shared/money'
import type { Schemas } from '@shared/routes'

const USUAL_TOP_UPS_FEN = [5000, 10_000, 20_000, 50_000]

const CAUSES: Partial<Record<Schemas['Cause'], Phrase>> = {
  bonus: ['Top-up bonus', '充值赠送'],
  bonus_forfeited: ['Bonus forfeited', '赠送金额收回'],
  refund_promised: ['Refund', '退款'],
  refund_confirmed: ['Refund', '退款'],
  payment_received: ['Payment', '消费'],
}

const wallet = useLoad(() => api.get('/api/wallet/balance', {}))
const history = useList((cursor) => api.get('/api/wallet/history', { cursor }))
const typed = ref('')

const amounts = computed(() => {
  const { top_up_bonuses: bonuses = [], max_top_up_fen: most = 0 } = wallet.data ?? {}
  const offered = new Set([...bonuses.map(({ from_fen }) => from_fen), ...USUAL_TOP_UPS_FEN])
  return [...offered]
    .filter((fen) => fen <= most)
    .sort((a, b) => a - b)
    .map((fen) => {
      const bonus = Math.max(
        0,
        ...bonuses.filter(({ from_fen }) => from_fen <= fen).map(({ bonus_fen }) => bonus_fen),
      )
      return { value: plainYuan(fen), label: yuan(fen), note: bonus > 0 ? `+${yuan(bonus)}` : '' }
    })
})

const causeOf = ({ cause, change_fen }: Schemas['WalletChange']) =>
  say(CAUSES[cause] ?? (change_fen > 0 ? ['Top-up', '充值'] : ['Paid back', '余额退回']))
const topUp = async () =>
  showOrder(await api.post('/api/wallet/top-up', { amount_fen: parseYuan(typed.value) ?? 0 }))
</script>

<template>
  <UiScreen :title="t('Wallet', '钱包')" :load="wallet">
    <template v-if="wallet.data">
      <view class="hero">
        <view>
          <view class="muted">{{ t('Balance', '余额') }}</view>
          <view class="figure">{{ yuan(wallet.data.balance_fen) }}</view>
          <view v-if="wallet.data.bonus_fen" class="muted">
            {{
              t(
                `${yuan(wallet.data.bonus_fen)} of it is bonus, which is spent first.`,
                `含赠送金额 ${yuan(wallet.data.bonus_fen)}，优先使用。`,
              )
            }}
          </view>
        </view>
      </view>
      <view v-if="wallet.data.max_top_up_fen > 0" class="card">
        <UiChoices v-model="typed" layout="grid" :choices="amounts" />
        <UiField v-model="typed" type="digit" :label="t('Amount in yuan', '金额（元）')" />
        <UiButton kind="primary" :label="t('Top up', '充值')" :disabled="!parseYuan(typed)" :act="topUp" />
      </view>
      <view class="card">
        <UiRow
          v-for="(change, index) in history.data?.items"
          :key="index"
          :title="causeOf(change)"
          :note="when(change.at)"
          :value="`${change.change_fen > 0 ? '+' : ''}${yuan(change.change_fen)}`"
          :to="`order?orderId=${change.order_id}`"
        />
        <UiState :load="history" :empty="t('Nothing has gone in or out yet.', '暂无收支记录。')" />
      </view>
    </template>
  </UiScreen>
</template>
