<script setup lang="ts">
import { computed } from 'vue'

import { runs } from '@/brand/businesses'
import { type Card, daysOf, leftOf, termsOf } from '@/cards/cards'
import { api } from '@/core/api'
import { dotted, lasting, when } from '@/core/format'
import { t } from '@/core/language'
import { termsOf as packageTermsOf } from '@/packages/packages'
import { limitsOf } from '@/venues/limits'
import { useVenues } from '@/venues/venues'

const props = defineProps<{ card: Card }>()

const venues = useVenues()
const isActive = computed(() => props.card.state === 'active')
const terms = computed(() => {
  const { product, package: offer } = props.card
  return offer
    ? dotted(packageTermsOf(offer), limitsOf({ venue_ids: product.limits.venue_ids }, venues.data))
    : dotted(termsOf(product), limitsOf(product.limits, venues.data))
})
const venueId = computed(() => props.card.product.limits.venue_ids?.[0])
const canUse = computed(
  () => isActive.value && !props.card.frozen && runs(props.card.opens_door ? 'classes' : 'visits'),
)

const freezingTerms = computed(() => {
  const most = daysOf(props.card.freeze_days_left)
  return t(
    `It cannot be used while it is frozen, and thaws by itself after ${most}. It gains the whole days for which it was frozen.`,
    `冻结期间不能使用，${most}后自动解冻。有效期按冻结的整天数顺延。`,
  )
})
const setFrozen = (frozen: boolean) => api.post('/api/card/freeze', { card_id: props.card.card_id, frozen })
</script>

<template>
  <view class="card" role="region" :aria-label="card.product.name">
    <UiRow :icon="card.package ? 'voucher' : 'card'" :title="card.product.name" :note="terms">
      <UiTag v-if="card.frozen" :words="['Frozen', '已冻结', 'warning']" />
    </UiRow>
    <template v-if="isActive">
      <view class="title">{{ leftOf(card) }}</view>
      <UiFact
        v-if="card.product.kind !== 'day'"
        :label="t('Valid', '有效期')"
        :value="`${card.first_day} – ${card.last_day}`"
      />
      <UiFact
        v-if="card.held_minutes > 0"
        :label="t('Held for bookings', '预订占用')"
        :value="lasting(card.held_minutes)"
      />
      <UiFact
        v-if="card.frozen"
        :label="t('Thaws by itself', '自动解冻')"
        :value="when(card.frozen.end, card.time_zone)"
      />
    </template>
    <view v-if="card.state === 'returning'" class="notice tone-info">
      {{ t('The voucher is going back to the app that you bought it in.', '正在将团购券退回购买平台。') }}
    </view>
    <view class="pair">
      <UiButton
        v-if="canUse && venueId"
        small
        kind="primary"
        :label="t('Use it', '去使用')"
        :to="`venue?venueId=${venueId}`"
      />
      <UiButton
        v-if="card.can_freeze"
        small
        :label="t('Freeze', '冻结')"
        :about="card.product.name"
        :confirm="freezingTerms"
        :act="() => setFrozen(true)"
      />
      <UiButton v-if="card.frozen" small :label="t('Thaw', '解冻')" :act="() => setFrozen(false)" />
    </view>
  </view>
</template>
