<script setup lang="ts">
import { computed, ref } from 'vue'

import { api } from '@/core/api'
import { t } from '@/core/language'
import { useLoad } from '@/core/load'
import { termsOf } from '@/packages/packages'
import PackageSheet from '@/packages/PackageSheet.vue'
import { yuan } from '@shared/money'
import type { Schemas } from '@shared/routes'
import type { Words } from '@shared/words'

/** Without `date`, they are today's. */
const props = defineProps<{
  venueId: string
  zone: string
  date?: string
  resourceId?: string
  people?: number
}>()

const packages = useLoad(
  () =>
    api.all('/api/package/list', {
      venue_id: props.venueId,
      date: props.date,
      resource_id: props.resourceId,
    }),
  { every: 30 },
)
const choices = computed(() =>
  (packages.data ?? []).map((choice) => ({
    ...choice,
    rooms: choice.rooms.filter(({ capacity }) => capacity >= (props.people ?? 1)),
  })),
)
const openIndex = ref(-1)
const open = computed(() => choices.value[openIndex.value])

function savingIn(rooms: Schemas['PackageRoom'][]): Words<string>[string] {
  if (rooms.length === 0) return ['Not that day', '当天不可订', 'info']
  const savings = rooms.map(({ saving_fen }) => saving_fen)
  const most = yuan(Math.max(...savings))
  return new Set(savings).size > 1
    ? [`Save up to ${most}`, `最多省 ${most}`, 'success']
    : [`Save ${most}`, `省 ${most}`, 'success']
}
</script>

<template>
  <view v-if="choices.length > 0" class="card" role="region" :aria-label="t('Packages', '优惠套餐')">
    <view class="strong">{{ t('Packages', '优惠套餐') }}</view>
    <UiRow
      v-for="(choice, index) in choices"
      :key="index"
      :title="choice.package.name"
      :note="termsOf(choice.package)"
      :tappable="choice.rooms.length > 0"
      @press="openIndex = choice.rooms.length > 0 ? index : -1"
    >
      <view class="price">
        <view class="strong">{{ yuan(choice.rooms[0]?.price_fen ?? choice.package.price_fen) }}</view>
        <UiTag :words="savingIn(choice.rooms)" />
      </view>
    </UiRow>
    <slot />
    <PackageSheet v-if="open" :choice="open" :zone="zone" @close="openIndex = -1" />
  </view>
</template>

<style scoped>
.price {
  display: flex;
  flex: none;
  flex-direction: column;
  align-items: flex-end;
}
</style>
