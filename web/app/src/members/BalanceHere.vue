<script setup lang="ts">
import { computed } from 'vue'

import { api } from '@/core/api'
import { t } from '@/core/language'
import { useLoad } from '@/core/load'
import { userId } from '@/core/session'
import { yuan } from '@shared/money'

const props = defineProps<{ merchantId: string }>()

const wallet = useLoad(async () =>
  userId.value ? api.get('/api/wallet/balance', { merchant_id: props.merchantId }) : null,
)

const offer = computed(() => {
  const { max_top_up_fen: most = 0, top_up_bonuses = [] } = wallet.data ?? {}
  const bonus = top_up_bonuses.find(({ from_fen }) => from_fen <= most)
  if (!bonus) return most > 0 ? t('Top up', '去充值') : ''
  const [from, extra] = [yuan(bonus.from_fen), yuan(bonus.bonus_fen)]
  return t(`Top up ${from}, and get ${extra} more`, `充 ${from} 送 ${extra}`)
})
</script>

<template>
  <view v-if="!wallet.data || wallet.data.balance_fen > 0 || offer" class="card">
    <UiRow
      icon="wallet"
      :title="t('Your balance here', '本店会员余额')"
      :note="offer"
      :value="wallet.data ? yuan(wallet.data.balance_fen) : ''"
      :to="`wallet?merchant=${merchantId}`"
    />
  </view>
</template>
