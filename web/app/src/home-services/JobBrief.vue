<script setup lang="ts">
import { computed } from 'vue'

import { api } from '@/core/api'
import { addressLine, dotted } from '@/core/format'
import { named, t } from '@/core/language'
import { useLoad } from '@/core/load'
import { wordAnswer } from '@/home-services/answers'
import type { Schemas } from '@shared/routes'

const props = defineProps<{ brief: Schemas['Brief']; categoryId: string; items: Schemas['OrderedItem'][] }>()

const services = useLoad(() => api.all('/api/service/categories', {}))

const answers = computed(() => {
  const form = services.data?.find(({ category_id }) => category_id === props.categoryId)?.form ?? []
  return form.flatMap((field) => {
    const answer = props.brief.answers[field.key]
    return answer === undefined ? [] : [{ label: named(field.label), value: wordAnswer(field, answer) }]
  })
})
</script>

<template>
  <view class="card">
    <UiRow
      v-if="brief.pickup"
      icon="parcel"
      :title="addressLine(brief.pickup)"
      :note="dotted(t('Pick up', '取件'), brief.pickup.name, brief.pickup.phone)"
    />
    <UiRow
      icon="place"
      :title="addressLine(brief.address)"
      :note="dotted(brief.address.name, brief.address.phone)"
    />
    <UiFact
      v-for="{ item, quantity } in items"
      :key="item.item_id"
      :label="named(item.name)"
      :value="`× ${quantity}`"
    />
    <UiFact v-for="answer in answers" :key="answer.label" :label="answer.label" :value="answer.value" />
    <UiFact v-if="brief.note" :label="t('Note', '备注')" :value="brief.note" />
  </view>
</template>
