<script setup lang="ts">
import { creditsOf } from '@/classes/classes'
import { api } from '@/core/api'
import { dotted } from '@/core/format'
import { t } from '@/core/language'
import { useLoad } from '@/core/load'
import { showOrder } from '@/core/navigation'
import ClaimCard from '@/members/ClaimCard.vue'
import { placeOrder } from '@/orders/placing'
import { yuan } from '@shared/money'
import type { Schemas } from '@shared/routes'
import { DEFAULT_ZONE, lastDayOf } from '@shared/time'

const props = defineProps<{ venue?: string }>()

const balance = useLoad(() => api.get('/api/pass/balance', {}))
const products = useLoad(async () =>
  props.venue ? api.all('/api/pass/products', { venue_id: props.venue }) : [],
)

function lifeOf(pass: Schemas['Pass']): string {
  const last = lastDayOf(pass.expires_at, DEFAULT_ZONE)
  return pass.frozen_since ? t('Frozen', '已冻结') : t(`Until ${last}`, `有效期至 ${last}`)
}

const buy = async (venue_id: string, product_id: string) =>
  showOrder(await placeOrder('/api/pass/buy', { venue_id, product_id }))
</script>

<template>
  <UiScreen :title="t('Passes', '次卡')">
    <UiState :load="balance" />
    <view v-if="balance.data" class="hero">
      <view>
        <view class="muted">{{ t('Class credits', '剩余次数') }}</view>
        <view class="figure">{{ balance.data.credits }}</view>
      </view>
    </view>
    <ClaimCard />
    <view v-if="balance.data?.passes.length" class="card">
      <UiRow
        v-for="pass in balance.data.passes"
        :key="pass.pass_id"
        icon="coupon"
        :title="pass.name"
        :note="dotted(lifeOf(pass), ...pass.kinds)"
        :value="`${pass.left} / ${pass.credits}`"
      />
    </view>
    <view v-if="venue" class="card">
      <view class="strong">{{ t('On sale', '在售次卡') }}</view>
      <UiRow
        v-for="product in products.data"
        :key="product.product_id"
        :title="product.name"
        :note="
          dotted(
            creditsOf(product.credits),
            t(`${product.valid_days} days`, `${product.valid_days} 天有效`),
            ...product.kinds,
          )
        "
        :value="yuan(product.price_fen)"
      >
        <UiButton
          small
          kind="primary"
          :label="t('Buy', '购买')"
          :act="() => buy(venue!, product.product_id)"
        />
      </UiRow>
      <view v-if="products.data?.length" class="muted">
        {{
          t(
            'Buying a pass makes you a member, and shares your name and phone number with this merchant.',
            '购买次卡即成为该商家的会员，您的姓名和手机号将提供给商家。',
          )
        }}
      </view>
      <UiState :load="products" :empty="t('No pass is on sale here.', '暂无在售次卡。')" />
    </view>
    <view v-else class="muted centred">
      {{ t('Passes are sold from each venue’s timetable.', '可在各门店的课表页购买次卡。') }}
    </view>
  </UiScreen>
</template>
