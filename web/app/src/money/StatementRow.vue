<script setup lang="ts">
import { computed } from 'vue'

import { api } from '@/core/api'
import { tell } from '@/core/feedback'
import { dotted } from '@/core/format'
import { t } from '@/core/language'
import { platform } from '@platform'
import { yuan } from '@shared/money'
import type { ItemOf, Schemas } from '@shared/routes'
import type { Words } from '@shared/words'

const props = defineProps<{ statement: ItemOf<'/api/wallet/payouts'> & { payer?: string | null } }>()

const PAYOUTS: Words<Schemas['PayoutState']> = {
  sending: ['On its way', '转账中', 'primary'],
  awaiting_recipient: ['To accept', '待确认收款', 'warning'],
  paid: ['Paid', '已到账', 'success'],
  failed: ['Failed', '转账失败', 'danger'],
}

const state = computed((): Words<string>[string] => {
  const { payout, balance_fen } = props.statement
  if (payout) return PAYOUTS[payout.state]
  return balance_fen > 0 ? ['Not paid yet', '待打款', 'info'] : ['Carried forward', '结转下期', 'info']
})
const toAccept = computed(() => {
  const { payout } = props.statement
  return payout?.state === 'awaiting_recipient' ? payout.package_info : null
})

/** WeChat limits the size of a transfer, so a statement can come in several, each to be accepted. */
const acceptLabel = computed(() => {
  const { payout, balance_fen } = props.statement
  const part =
    payout?.transfer_fen && payout.transfer_fen < balance_fen ? ` ${yuan(payout.transfer_fen)}` : ''
  return t('Accept', '确认收款') + part
})
const note = computed(() => {
  const { first_day, last_day, payer, payout } = props.statement
  const soFar = payout?.paid_fen && payout.state !== 'paid' ? yuan(payout.paid_fen) : null
  return dotted(
    `${first_day} – ${last_day}`,
    payer && t(`Wages from ${payer}`, `由${payer}发放`),
    soFar && t(`${soFar} has arrived`, `已到账 ${soFar}`),
  )
})

async function accept(packageInfo: string) {
  if (!platform.acceptPayout)
    return tell(
      t('Open this page in the WeChat mini-program to accept it.', '请在微信小程序中打开此页确认收款。'),
    )
  await platform.acceptPayout(packageInfo)
  // Otherwise the server would learn of it, and send the next transfer, only minutes later.
  await api.post('/api/wallet/check-payout', { statement_id: props.statement.statement_id })
}
</script>

<template>
  <UiRow :title="yuan(statement.balance_fen)" :note="note">
    <UiButton v-if="toAccept" small kind="primary" :label="acceptLabel" :act="() => accept(toAccept!)" />
    <UiTag v-else :words="state" />
  </UiRow>
</template>
