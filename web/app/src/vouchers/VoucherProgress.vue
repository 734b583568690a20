<script setup lang="ts">
import { api } from '@/core/api'
import { dotted } from '@/core/format'
import { say, t } from '@/core/language'
import { useLoad } from '@/core/load'
import { PROGRESS, SOURCES } from '@/vouchers/vouchers'

/** With `leadsOn`, it links to the card, pass or credit that the voucher has become. */
const props = defineProps<{ redemptionId: string; leadsOn?: boolean; isGivenBack?: boolean }>()

const voucher = useLoad(() => api.get('/api/voucher/detail', { redemption_id: props.redemptionId }), {
  every: 5,
})
</script>

<template>
  <view class="card" role="region" :aria-label="t('Voucher', '团购券')">
    <UiState :load="voucher" />
    <template v-if="voucher.data">
      <UiRow
        icon="voucher"
        :title="voucher.data.deal"
        :note="
          dotted(
            say(SOURCES[voucher.data.source]),
            t(`ending ${voucher.data.code_ending}`, `尾号 ${voucher.data.code_ending}`),
          )
        "
      />
      <view class="notice" :class="`tone-${PROGRESS[voucher.data.state][2]}`" role="status">
        {{
          isGivenBack && voucher.data.state === 'redeemed'
            ? t('It went into My cards, for another time.', '券已存入「我的卡」，可下次使用。')
            : (voucher.data.refusal ?? say(PROGRESS[voucher.data.state]))
        }}
      </view>
      <UiButton
        v-if="leadsOn && voucher.data.state === 'redeemed'"
        kind="primary"
        :label="t('See what you got', '查看详情')"
        :to="`order?orderId=${voucher.data.order_id ?? redemptionId}`"
      />
    </template>
  </view>
</template>
