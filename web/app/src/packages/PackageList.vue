<script setup lang="ts">
import { computed, ref } from 'vue'

import { api } from '@/core/api'
import { dotted } from '@/core/format'
import { t } from '@/core/language'
import { useLoad } from '@/core/load'
import { savingOf, termsOf } from '@/packages/packages'
import PackageSheet from '@/packages/PackageSheet.vue'
import { yuan } from '@shared/money'
import type { Schemas } from '@shared/routes'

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

function noteOf({ package: offer, rooms }: Schemas['PackageChoice']): string {
  const savings = rooms.map(({ saving_fen }) => saving_fen)
  const least = Math.min(...savings)
  const orMore = Math.max(...savings) > least ? t(' or more', ' 起') : ''
  return dotted(
    termsOf(offer),
    rooms.length > 0 ? savingOf(least) + orMore : t('not available that day', '当天不可订'),
  )
}
</script>

<template>
  <view v-if="choices.length > 0" class="card" role="region" :aria-label="t('Packages', '优惠套餐')">
    <view class="strong">{{ t('Packages', '优惠套餐') }}</view>
    <UiRow
      v-for="(choice, index) in choices"
      :key="index"
      icon="package"
      :title="choice.package.name"
      :note="noteOf(choice)"
      :value="yuan(choice.rooms[0]?.price_fen ?? choice.package.price_fen)"
      :tappable="choice.rooms.length > 0"
      @press="openIndex = choice.rooms.length > 0 ? index : -1"
    />
    <slot />
    <PackageSheet v-if="open" :choice="open" :zone="zone" @close="openIndex = -1" />
  </view>
</template>
