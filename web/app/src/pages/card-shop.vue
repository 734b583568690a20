<script setup lang="ts">
import { buy, termsOf, useCardProducts } from '@/cards/cards'
import { dotted } from '@/core/format'
import { t } from '@/core/language'
import { limitsOf } from '@/venues/limits'
import { useVenues } from '@/venues/venues'
import { yuan } from '@shared/money'

const props = defineProps<{ venue: string }>()

const { products, onOffer } = useCardProducts(() => props.venue)
const venues = useVenues()
</script>

<template>
  <UiScreen :title="t('Buy a card', '购卡')" :load="products">
    <view v-for="product in onOffer" :key="product.product_id" class="card">
      <UiRow
        :title="product.name"
        :note="dotted(termsOf(product), limitsOf(product.limits, venues.data))"
        :value="yuan(product.price_fen)"
      >
        <UiButton small kind="primary" :label="t('Buy', '购买')" :act="() => buy(venue, product)" />
      </UiRow>
    </view>
    <view class="muted centred">
      {{
        onOffer.length > 0
          ? t(
              'Buying a card makes you a member, and shares your name and phone number with this merchant.',
              '购卡即成为该商家的会员，您的姓名和手机号将提供给商家。',
            )
          : t('No card is on sale here.', '暂无在售的卡。')
      }}
    </view>
    <view class="card"><UiRow icon="card" :title="t('My cards', '我的卡')" to="cards" /></view>
  </UiScreen>
</template>
