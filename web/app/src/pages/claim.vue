<script setup lang="ts">
import { computed } from 'vue'

import PhoneForm from '@/accounts/PhoneForm.vue'
import { leftOf } from '@/cards/cards'
import { api } from '@/core/api'
import { t } from '@/core/language'
import { useLoad } from '@/core/load'
import { goBack } from '@/core/navigation'
import { claim } from '@/members/claiming'
import MerchantPoints from '@/members/MerchantPoints.vue'
import StoredValues from '@/members/StoredValues.vue'

/** Null until the account has a phone. */
const held = useLoad(async () => {
  const { platforms } = await api.get('/api/user/profile', {})
  if (!platforms.includes('phone')) return null
  const [{ stored_values }, { passes }, { at_merchants }, cards] = await Promise.all([
    api.get('/api/wallet/balance', {}),
    api.get('/api/pass/balance', {}),
    api.get('/api/points/balance', {}),
    api.all('/api/card/mine', {}),
  ])
  return { balances: stored_values, passes, cards, points: at_merchants }
})
const hasPoints = computed(() => Object.keys(held.data?.points ?? {}).length > 0)
const hasAny = computed(
  () =>
    hasPoints.value ||
    !!held.data?.balances.length ||
    !!held.data?.passes.length ||
    !!held.data?.cards.length,
)
</script>

<template>
  <UiScreen :title="t('Claim your balance', '领取余额')" :load="held">
    <template v-if="held.data">
      <view v-if="hasAny" class="notice tone-success">
        {{ t('Your number is linked, and these are yours.', '手机号已绑定，以下权益已在您的账号中。') }}
      </view>
      <view v-else class="notice tone-warning">
        {{
          t(
            'Your number is linked, but no venue has a balance, card, voucher, pass or points under it. If you expected some, ask the venue which number it has for you.',
            '手机号已绑定，但该号码下没有会员余额、会员卡、团购券、次卡或门店积分。如有疑问，请向门店核对登记的手机号。',
          )
        }}
      </view>
      <StoredValues v-if="held.data.balances.length > 0" :balances="held.data.balances" />
      <view v-if="held.data.cards.length > 0" class="card">
        <view class="strong">{{ t('Cards and vouchers', '会员卡和团购券') }}</view>
        <UiRow
          v-for="card in held.data.cards"
          :key="card.card_id"
          :icon="card.package ? 'voucher' : 'card'"
          :title="card.product.name"
          :note="leftOf(card)"
          to="cards"
        />
      </view>
      <view v-if="held.data.passes.length > 0" class="card">
        <view class="strong">{{ t('Passes', '次卡') }}</view>
        <UiRow
          v-for="pass in held.data.passes"
          :key="pass.pass_id"
          icon="coupon"
          :title="pass.name"
          :value="`${pass.left} / ${pass.credits}`"
          to="passes"
        />
      </view>
      <MerchantPoints v-if="hasPoints" :points="held.data.points" />
      <UiButton kind="primary" :label="t('Done', '完成')" @press="goBack" />
    </template>
    <view v-else class="card">
      <view class="muted">
        {{
          t(
            'Use the number that the venue has for you. Its account and this one become one for good, with the orders, cards, vouchers, passes, balances and debts of both.',
            '请填写在门店登记的手机号。该号码的账号将与当前账号永久合并，订单、会员卡、团购券、次卡、余额和欠款都会并入。',
          )
        }}
      </view>
      <PhoneForm :label="t('Claim', '领取')" :submit="(phone, code) => claim(code, phone)" />
    </view>
  </UiScreen>
</template>
