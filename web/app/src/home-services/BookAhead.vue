<script setup lang="ts">
import { computed, reactive, ref, watch, watchEffect } from 'vue'

import { api } from '@/core/api'
import { distance, dotted, lasting } from '@/core/format'
import { t } from '@/core/language'
import { useLoad } from '@/core/load'
import { priceOf, ratingOf } from '@/home-services/services'
import SlotPicker from '@/home-services/SlotPicker.vue'
import type { Body, Schemas } from '@shared/routes'
import { DEFAULT_ZONE } from '@shared/time'

const props = defineProps<{ category: string; position: Schemas['Position'] }>()
const emit = defineEmits<{
  change: [
    booking: Pick<Body<'/api/job/book'>, 'plan_id' | 'plan_version' | 'start' | 'worker_id'> | undefined,
  ]
}>()

const chosen = reactive({ planId: '', workerId: '' })
const slot = ref<Schemas['SlotView']>()

const plans = useLoad(() => api.all('/api/service/plans', { category: props.category, ...props.position }))
const planId = computed(
  () => (plans.data?.find(({ plan_id }) => plan_id === chosen.planId) ?? plans.data?.[0])?.plan_id,
)
const workers = useLoad(async () =>
  planId.value ? api.all('/api/service/workers', { plan_id: planId.value }) : [],
)

const planChoices = computed(() =>
  (plans.data ?? []).map((plan) => ({
    value: plan.plan_id,
    label: plan.merchant_name,
    note: dotted(priceOf(plan.pricing), lasting(plan.slot_minutes), distance(plan.distance_metres)),
  })),
)
const workerChoices = computed(() => [
  { value: '', label: t('Anyone', '不指定') },
  ...(workers.data ?? []).map((worker) => ({
    value: worker.worker_id,
    label: dotted(worker.name ?? t('Worker', '师傅'), ratingOf(worker.rating)),
  })),
])

watch(planId, () => (chosen.workerId = ''))
watchEffect(() => {
  const [plan_id, time] = [planId.value, slot.value]
  emit(
    'change',
    plan_id && time
      ? { plan_id, plan_version: time.plan_version, start: time.start, worker_id: chosen.workerId || null }
      : undefined,
  )
})
</script>

<template>
  <view class="stack">
    <UiState
      :load="plans"
      :empty="t('Nobody takes bookings at this address yet.', '该地址暂无可预约的商家。')"
    />
    <template v-if="planId">
      <UiChoices
        :model-value="planId"
        :label="t('Merchant', '商家')"
        :choices="planChoices"
        @update:model-value="chosen.planId = $event"
      />
      <UiChoices
        v-if="workerChoices.length > 1"
        v-model="chosen.workerId"
        layout="scroll"
        :label="t('Worker', '师傅')"
        :choices="workerChoices"
      />
      <SlotPicker v-model="slot" :plan-id="planId" :worker-id="chosen.workerId" :zone="DEFAULT_ZONE" />
    </template>
  </view>
</template>
