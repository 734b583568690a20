<script setup lang="ts">
import { computed, ref } from 'vue'

import { runs } from '@/brand/businesses'
import { readAmount } from '@/core/amounts'
import { api } from '@/core/api'
import { dotted, sentences, signedYuan, when } from '@/core/format'
import { say, t } from '@/core/language'
import { useList } from '@/core/list'
import { useLoad } from '@/core/load'
import { showOrder } from '@/core/navigation'
import ClaimCard from '@/members/ClaimCard.vue'
import StoredValues from '@/members/StoredValues.vue'
import { placeOrder } from '@/orders/placing'
import type { Phrase } from '@shared/language'
import { plainYuan, yuan } from '@shared/money'
import type { Schemas } from '@shared/routes'

/** With `merchant`, the page is about the stored value there. */
const props = defineProps<{ merchant?: string }>()

const USUAL_TOP_UPS_FEN = [5000, 10_000, 20_000, 50_000]

const CAUSES: Partial<Record<Schemas['Cause'], Phrase>> = {
  bonus: ['Top-up bonus', '充值赠送'],
  bonus_forfeited: ['Bonus forfeited', '赠送金额收回'],
  refund_promised: ['Refund', '退款'],
  refund_confirmed: ['Refund', '退款'],
  payment_received: ['Payment', '消费'],
  wallet_moved: ['Balance of a linked account', '绑定账号的余额转入'],
  imported: ['Brought over from the old system', '原系统余额转入'],
  import_undone: ['Import undone', '撤销转入'],
  cash_top_up: ['Top-up at the venue', '到店充值'],
  adjusted: ['Adjusted by staff', '门店调整'],
  paid_back: ['Paid back at the venue', '门店退回余额'],
}

const wallet = useLoad(() => api.get('/api/wallet/balance', { merchant_id: props.merchant }))
const history = useList((cursor) => api.get('/api/wallet/history', { merchant_id: props.merchant, cursor }))
const typed = ref('')
const amount = computed(() => readAmount(typed.value, wallet.data?.max_top_up_fen))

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
const topUp = async (amount_fen: number) =>
  showOrder(await placeOrder('/api/wallet/top-up', { amount_fen, merchant_id: props.merchant }))

function noteOf({ at, cause, order_title, change_fen, bonus_change_fen }: Schemas['WalletChange']): string {
  const bonus = yuan(Math.abs(bonus_change_fen))
  const isMixed = bonus_change_fen !== 0 && bonus_change_fen !== change_fen
  const isForPurchase = ['payment_received', 'refund_promised', 'refund_confirmed'].includes(cause)
  return dotted(
    isForPurchase && order_title,
    when(at),
    isMixed && t(`${bonus} of it bonus`, `含赠送 ${bonus}`),
  )
}

async function readRefundTerms(): Promise<string> {
  const { refund_fen, forfeited_fen } = await api.post('/api/wallet/refund', { preview: true })
  const [refund, bonus] = [yuan(refund_fen), yuan(forfeited_fen)]
  return sentences(
    t(`${refund} goes back the way that you paid it.`, `${refund} 将原路退回。`),
    forfeited_fen > 0 && t(`You lose ${bonus} of bonus.`, `赠送的 ${bonus} 将被收回。`),
  )
}
</script>

<template>
  <UiScreen :title="merchant ? t('Member balance', '会员余额') : t('Wallet', '钱包')" :load="wallet">
    <template v-if="wallet.data">
      <view class="hero">
        <view>
          <view class="muted">
            {{ wallet.data.merchant_name ?? t('Wallet balance', '通用余额') }}
          </view>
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
        <view v-if="merchant" class="muted">
          {{
            t(
              'It pays for visits, classes and passes at this merchant’s venues. Ask its staff to pay it back.',
              '可在该商家各门店支付场地、课程和次卡。退款请联系门店。',
            )
          }}
        </view>
        <UiButton
          v-if="!merchant && wallet.data.balance_fen > wallet.data.bonus_fen"
          small
          :label="t('Refund my balance', '退回余额')"
          :confirm="readRefundTerms"
          :act="() => api.post('/api/wallet/refund', {})"
        />
      </view>
      <ClaimCard v-if="runs('visits', 'classes')" />
      <StoredValues
        v-if="!merchant && wallet.data.stored_values.length > 0"
        :balances="wallet.data.stored_values"
      />
      <view v-if="wallet.data.max_top_up_fen > 0" class="card">
        <view v-if="!merchant && wallet.data.stored_values.length > 0" class="strong">
          {{ t('Top up the wallet', '充值通用余额') }}
        </view>
        <UiChoices v-model="typed" layout="grid" :choices="amounts" />
        <UiField
          v-model="typed"
          type="digit"
          :problem="amount.problem"
          :label="t('Amount in yuan', '金额（元）')"
        />
        <view v-if="merchant" class="muted">
          {{
            t(
              'Topping up makes you a member, and shares your name and phone number with this merchant.',
              '充值即成为该商家的会员，您的姓名和手机号将提供给商家。',
            )
          }}
        </view>
        <view v-else class="muted">
          {{
            t(
              'The wallet pays at the platform’s own venues and shops. Independent merchants may not take it: if so, pay them through WeChat.',
              '通用余额可在平台自营的门店和店铺使用。入驻的独立商家可能不支持，届时请用微信支付。',
            )
          }}
        </view>
        <UiButton
          kind="primary"
          :label="t('Top up', '充值')"
          :disabled="!amount.fen"
          :act="() => topUp(amount.fen!)"
        />
      </view>
      <view class="card">
        <UiRow
          v-for="(change, index) in history.data?.items"
          :key="index"
          :title="causeOf(change)"
          :note="noteOf(change)"
          :value="signedYuan(change.change_fen)"
          :to="change.order_title ? `order?orderId=${change.order_id}` : undefined"
        />
        <UiState :load="history" :empty="t('Nothing has gone in or out yet.', '暂无收支记录。')" />
      </view>
    </template>
  </UiScreen>
</template>
