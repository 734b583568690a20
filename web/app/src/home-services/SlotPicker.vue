<script setup lang="ts">
import { computed, ref, watch } from 'vue'

import { api } from '@/core/api'
import { t } from '@/core/language'
import { useLoad } from '@/core/load'
import { dayChoices } from '@/core/options'
import type { Schemas } from '@shared/routes'
import { dateOf, timeOf } from '@shared/time'

const props = defineProps<{
  modelValue?: Schemas['SlotView']
  planId: string
  workerId?: string
  zone: string
}>()
const emit = defineEmits<{ 'update:modelValue': [slot: Schemas['SlotView'] | undefined] }>()

const slots = useLoad(() =>
  api.all('/api/service/slots', { plan_id: props.planId, worker_id: props.workerId }),
)
const chosenDate = ref('')
const dates = computed(() => (slots.data ?? []).map(({ start }) => dateOf(start, props.zone)))
const date = computed(() => (dates.value.includes(chosenDate.value) ? chosenDate.value : dates.value[0]))
const times = computed(() =>
  (slots.data ?? [])
    .filter((_, index) => dates.value[index] === date.value)
    .map(({ start, available }) => ({
      value: start,
      label: timeOf(start, props.zone),
      disabled: available === 0,
    })),
)

function choose(start?: string) {
  emit(
    'update:modelValue',
    slots.data?.find((slot) => slot.start === start && slot.available > 0),
  )
}

function turnTo(day: string) {
  chosenDate.value = day
  choose()
}

// A slot that has gone, or whose plan has changed, must not stay chosen.
watch(
  () => slots.data,
  () => choose(props.modelValue?.start),
)
</script>

<template>
  <view class="stack">
    <UiChoices
      :model-value="date"
      layout="scroll"
      :choices="dayChoices(dates)"
      @update:model-value="turnTo"
    />
    <UiChoices :model-value="modelValue?.start" layout="grid" :choices="times" @update:model-value="choose" />
    <UiState :load="slots" :empty="t('No time is free.', '暂无可约时段。')" />
  </view>
</template>
