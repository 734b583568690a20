<script setup lang="ts">
import { computed } from 'vue'

import { brandName } from '@/brand/brand'
import { leftOf } from '@/cards/cards'
import { NO_CARD, useCardChoice } from '@/cards/choosing'
import { api } from '@/core/api'
import { timeLeft } from '@/core/clock'
import { lasting, period, sentences } from '@/core/format'
import { t } from '@/core/language'
import { useLoad } from '@/core/load'
import { allows, hasUndisputedDebt, type Order } from '@/orders/orders'
import { MEMBERSHIP, NO_DISCOUNT, usePayment } from '@/orders/payment'
import { yuan } from '@shared/money'
import { millis } from '@shared/time'

const props = defineProps<{ order: Order }>()

const order_id = props.order.order_id
const { chosen, usesWallet, terms, canChooseDiscount, preview, isBanned, pay } = usePayment(() => props.order)
const coupons = useLoad(async () =>
  canChooseDiscount.value ? api.all('/api/coupon/mine', { order_id }) : [],
)
const { cards, usable, refused, picked, chosen: card, apply } = useCardChoice(() => props.order)

const cardChoices = computed(() => [
  ...usable.value.map((card) => ({ value: card.card_id, label: card.product.name, note: leftOf(card) })),
  { value: NO_CARD, label: t('Use no card', '不用卡') },
])
/** Two cards of one name are refused in the same words. */
const cardRefusals = computed(() => [...new Set(refused.value.map(({ refusal }) => refusal!))])
const cardLabel = computed(() => {
  if (!card.value) return ''
  const [length, rest] = [lasting(card.value.offer.minutes), yuan(card.value.offer.rest_fen)]
  return card.value.offer.rest_fen > 0
    ? t(`Use ${length} of the card, then pay ${rest}`, `用卡抵 ${length}，再付 ${rest}`)
    : t(`Pay with ${length} of the card`, `用卡支付 ${length}`)
})
const hasCardOn = computed(() => canChooseDiscount.value && !!props.order.visit?.card_minutes)

/** The server takes a coupon off when a card changes the price. */
async function changeCard(cardId?: string) {
  await apply(cardId)
  chosen.discount = NO_DISCOUNT
}

const dueFen = computed(() => {
  if (card.value) return card.value.offer.rest_fen
  return preview.data ? preview.data.wallet_fen + preview.data.rest_fen : props.order.due_fen
})

/** A coupon for another kind of order is not worth a line. */
const refusedCoupons = computed(() =>
  (coupons.data ?? []).filter(
    ({ refusal, kinds }) => refusal && (kinds.length === 0 || kinds.includes(props.order.kind)),
  ),
)
/** Most refusals name the coupon themselves. */
const couponRefusal = ({ name, refusal }: { name: string; refusal?: string | null }) =>
  refusal?.includes(name) ? refusal : t(`${name}: ${refusal}`, `${name}：${refusal}`)
const discounts = computed(() => {
  if (!canChooseDiscount.value) return []
  const held = props.order.discount
  const offers = new Map<string, { label: string; fen?: number | null }>()
  // A coupon that is on the order may be the last of its kind, and so no longer among the customer's.
  if (held?.coupon_id) offers.set(held.coupon_id, { label: t('Coupon', '优惠券'), fen: held.amount_fen })
  for (const { coupon_id, name, discount_fen } of coupons.data ?? [])
    if (discount_fen) offers.set(coupon_id, { label: name, fen: discount_fen })
  offers.set(MEMBERSHIP, { label: t('Membership', '会员折扣'), fen: terms.data?.membership_discount_fen })
  return [...offers].flatMap(([value, { label, fen }]) => (fen ? [{ value, label, note: yuan(-fen) }] : []))
})
const withdrawLabel = computed(() => {
  const { visit } = props.order
  if (visit?.rescheduled_to) return t('Keep the old booking', '保留原预订')
  const isEarlyStart = !!visit?.extended_to && millis(visit.extended_to.start) < millis(visit.start)
  return isEarlyStart
    ? t('Withdraw the early start', '撤销提前开始')
    : t('Withdraw the extension', '撤销续时')
})
const balanceFen = computed(() => terms.data?.balance_fen ?? 0)

const banNotice = computed(() =>
  sentences(
    t(
      'WeChat has stopped payments in this mini-program, and trying again will not help.',
      '微信已暂停本小程序的支付功能，重试无效。',
    ),
    balanceFen.value >= dueFen.value
      ? t('You can pay from your balance instead.', '您可以改用余额支付。')
      : t('Please ask the staff for another way to pay.', '请联系工作人员，改用其他方式支付。'),
  ),
)
/** A job for now has no merchant until a worker takes it. */
const isSoldByPlatform = computed(() => !!props.order.job && !props.order.job.slot)

const payLabel = computed(() => {
  if (!preview.data) return t('Pay', '支付')
  const { wallet_fen, stored_value_fen, rest_fen } = preview.data
  const source = stored_value_fen > 0 ? 'your balance' : 'the wallet'
  const [fromWallet, rest] = [yuan(wallet_fen), yuan(rest_fen)]
  if (wallet_fen === 0)
    return rest_fen > 0
      ? t(`Pay ${rest}`, `微信支付 ${rest}`)
      : t('Confirm, with nothing to pay', '无需支付，确认下单')
  if (rest_fen === 0) return t(`Pay ${fromWallet} from ${source}`, `余额支付 ${fromWallet}`)
  return t(`Pay ${rest}, and ${fromWallet} from ${source}`, `余额 ${fromWallet} + 微信支付 ${rest}`)
})
</script>

<template>
  <view class="card">
    <view class="line">
      <view class="grow">
        <view class="muted">{{ order.debt_fen > 0 ? t('You owe', '待补缴') : t('To pay', '待支付') }}</view>
        <view class="figure">
          {{ yuan(dueFen) }}
        </view>
      </view>
      <view v-if="order.due_until" class="notice tone-warning">
        {{ t('Held for', '剩余') }} {{ timeLeft(order.due_until) }}
      </view>
    </view>
    <view v-if="isBanned" class="notice tone-danger" role="alert">{{ banNotice }}</view>
    <view v-if="isSoldByPlatform" class="muted">
      {{
        t(
          `The seller of this service is the platform, ${brandName}.`,
          `本服务由平台（${brandName}）销售并收款。`,
        )
      }}
    </view>
    <view v-if="hasUndisputedDebt(order)" class="muted">
      {{ t('You can book again once this is paid.', '补缴后才能再次下单。') }}
    </view>
    <template v-if="order.visit?.extended_to">
      <view class="muted">
        {{ t('Once paid, your time is', '支付后时段为') }}
        {{ order.visit.rescheduled_to }}
        {{ period(order.visit.extended_to, order.visit.time_zone) }}
      </view>
      <UiButton
        small
        :label="withdrawLabel"
        :act="() => api.post('/api/order/extend', { order_id, minutes: 0 })"
      />
    </template>
    <UiChoices
      v-if="usable.length > 0"
      :model-value="card?.card_id ?? NO_CARD"
      :label="t('Your cards', '我的卡')"
      :choices="cardChoices"
      @update:model-value="picked = $event"
    />
    <view v-for="refusal in cardRefusals" :key="refusal" class="muted">{{ refusal }}</view>
    <UiState v-if="cards.error" :load="cards" />
    <view v-if="order.visit" class="pair">
      <UiButton
        v-if="allows(order, 'use_card') && !order.visit.redemption_id"
        small
        :label="t('Use a voucher', '使用团购券')"
        :to="`voucher?venue=${order.visit.venue_id}&order=${order_id}`"
      />
      <UiButton
        v-if="hasCardOn"
        small
        :label="t('Take off the card or voucher', '不使用卡券')"
        :act="() => changeCard()"
      />
    </view>
    <template v-if="!card">
      <UiChoices
        v-if="discounts.length > 0 || (canChooseDiscount && chosen.discount)"
        v-model="chosen.discount"
        :label="t('Discounts', '优惠')"
        :choices="[...discounts, { value: NO_DISCOUNT, label: t('Use none', '不使用优惠') }]"
      />
      <view v-for="coupon in refusedCoupons" :key="coupon.coupon_id" class="muted">
        {{ couponRefusal(coupon) }}
      </view>
      <UiRow
        v-if="balanceFen > 0"
        icon="wallet"
        :title="t('Your balance', '可用余额')"
        :note="yuan(balanceFen)"
      >
        <UiSwitch
          :model-value="usesWallet"
          :label="t('Use my balance', '使用余额')"
          @update:model-value="chosen.usesWallet = $event"
        />
      </UiRow>
      <view v-if="terms.data?.wallet_refusal" class="muted">{{ terms.data.wallet_refusal }}</view>
      <template v-if="preview.data?.stored_value_fen">
        <UiFact
          :label="t('From your balance here', '本店会员余额')"
          :value="yuan(preview.data.stored_value_fen)"
        />
        <UiFact
          v-if="preview.data.wallet_fen > preview.data.stored_value_fen"
          :label="t('From the wallet', '通用余额')"
          :value="yuan(preview.data.wallet_fen - preview.data.stored_value_fen)"
        />
      </template>
    </template>
    <UiState v-if="preview.error" :load="preview" />
    <view class="dock">
      <UiButton v-if="card" kind="primary" :label="cardLabel" :act="() => changeCard(card!.card_id)" />
      <UiButton
        v-else
        kind="primary"
        :label="payLabel"
        :disabled="!preview.data || !terms.data || !(cards.data || cards.error)"
        :act="() => pay(preview.data!)"
      />
    </view>
  </view>
</template>
