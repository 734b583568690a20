<script setup lang="ts">
import { computed, reactive } from 'vue'

import { api } from '@/core/api'
import { say, t } from '@/core/language'
import { useLoad } from '@/core/load'
import { goInstead } from '@/core/navigation'
import { HANDOVERS } from '@/drinks/drinks'
import DrinksBill from '@/drinks/DrinksBill.vue'
import { placeOrder } from '@/orders/placing'
import { yuan } from '@shared/money'

/** `order` is the running visit. */
const props = defineProps<{ order: string }>()

const menu = useLoad(
  async () => {
    const { shop_id, handover } = await api.get('/api/drinks/menu', { order_id: props.order })
    const wares = await api.all('/api/mall/products', { shop_id })
    return { handover, items: wares.filter(({ kind }) => kind === 'goods') }
  },
  { every: 60 },
)

const wanted = reactive<Record<string, number>>({})
const lines = computed(() =>
  (menu.data?.items ?? [])
    .map((ware) => ({ ...ware, quantity: Math.min(wanted[ware.variant_id] ?? 0, ware.available) }))
    .filter(({ quantity }) => quantity > 0),
)
const total = computed(() => yuan(lines.value.reduce((sum, line) => sum + line.price_fen * line.quantity, 0)))

async function place() {
  const { order_id } = await placeOrder('/api/drinks/order', {
    order_id: props.order,
    lines: lines.value.map(({ variant_id, quantity }) => ({ variant_id, quantity })),
  })
  goInstead(`order?orderId=${order_id}`)
}
</script>

<template>
  <UiScreen :title="t('Drinks and snacks', '酒水零食')" :load="menu">
    <template v-if="menu.data">
      <view class="notice tone-primary">{{ say(HANDOVERS[menu.data.handover]) }}</view>
      <view class="card">
        <UiRow
          v-for="ware in menu.data.items"
          :key="ware.variant_id"
          icon="drinks"
          :photo="ware.image_urls[0]"
          :title="ware.name"
          :note="ware.variant_name"
          :value="yuan(ware.price_fen)"
        >
          <UiStepper
            v-if="ware.available > 0"
            :model-value="wanted[ware.variant_id] ?? 0"
            :label="ware.name"
            :most="Math.min(ware.available, 999)"
            @update:model-value="wanted[ware.variant_id] = $event"
          />
          <UiTag v-else :words="['Sold out', '已售罄', 'info']" />
        </UiRow>
        <view v-if="menu.data.items.length === 0" class="muted centred">
          {{ t('Nothing is on sale here yet.', '暂无商品。') }}
        </view>
      </view>
      <DrinksBill :visit-id="order" />
      <view class="dock">
        <UiButton
          kind="primary"
          :label="t(`Order for ${total}`, `下单 ${total}`)"
          :disabled="lines.length === 0"
          :act="place"
        />
      </view>
    </template>
  </UiScreen>
</template>
