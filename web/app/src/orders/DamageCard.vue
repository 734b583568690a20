<script setup lang="ts">
import { computed, ref } from 'vue'

import { api } from '@/core/api'
import { t } from '@/core/language'
import { useLoad } from '@/core/load'
import { allows, type Order } from '@/orders/orders'
import { PHOTO_LINK_SECONDS } from '@/venues/photos'
import { yuan } from '@shared/money'
import type { Schemas } from '@shared/routes'
import type { Words } from '@shared/words'

const props = defineProps<{ order: Order; damage: Schemas['Damage'] }>()

const STATES: Words<Schemas['DamageState'] | 'withdrawn'> = {
  charged: ['Charged', '已计费', 'danger'],
  disputed: ['With the platform', '平台处理中', 'warning'],
  decided: ['Decided', '平台已裁定', 'info'],
  withdrawn: ['Withdrawn', '已撤销', 'success'],
}

const order_id = props.order.order_id
// The order is polled, and this is not, so it follows a change of the photos.
const photoIds = computed(() => props.damage.photos.join())
const evidence = useLoad(
  () => {
    void photoIds.value
    return api.get('/api/order/damage', { order_id })
  },
  { every: PHOTO_LINK_SECONDS },
)
const isDisputing = ref(false)
const text = ref('')

async function dispute() {
  await api.post('/api/order/dispute-damage', { order_id, text: text.value.trim() })
  isDisputing.value = false
}
</script>

<template>
  <view class="card" role="region" :aria-label="t('Charge for damage', '物品损坏赔偿')">
    <UiRow :title="t('Charge for damage', '物品损坏赔偿')" :value="yuan(damage.amount_fen)">
      <UiTag :words="STATES[damage.amount_fen > 0 ? damage.state : 'withdrawn']" />
    </UiRow>
    <view class="lines">{{ damage.description }}</view>
    <UiPhotos
      v-if="evidence.data?.photo_urls.length"
      small
      :urls="evidence.data.photo_urls"
      :label="t('Photos', '照片')"
    />
    <UiState :load="evidence" />
    <view v-if="evidence.data?.objection" class="notice tone-info">
      <view class="strong">{{ t('Your objection', '您的异议') }}</view>
      <view class="lines">{{ evidence.data.objection }}</view>
    </view>
    <view v-if="damage.state === 'disputed'" class="muted">
      {{
        t(
          'Until the platform decides, this charge does not keep you from booking.',
          '平台裁定前，这笔赔偿不影响您下单。',
        )
      }}
    </view>
    <UiButton
      v-if="allows(order, 'dispute_damage')"
      :label="t('Dispute this charge', '提出异议')"
      @press="isDisputing = true"
    />
    <UiSheet v-if="isDisputing" :title="t('Dispute this charge', '提出异议')" @close="isDisputing = false">
      <view class="muted">
        {{
          t(
            'You can object once. The platform then sets the amount, which cannot go up.',
            '异议只能提交一次，由平台裁定最终金额，不会高于当前金额。',
          )
        }}
      </view>
      <UiField v-model="text" long field="text" :label="t('What happened', '情况说明')" />
      <UiButton kind="primary" :label="t('Send', '提交')" :disabled="!text.trim()" :act="dispute" />
    </UiSheet>
  </view>
</template>
