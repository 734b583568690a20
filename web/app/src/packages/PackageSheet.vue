<script setup lang="ts">
import { showOrder } from '@/core/navigation'
import PackageRooms from '@/packages/PackageRooms.vue'
import { termsOf } from '@/packages/packages'
import type { Schemas } from '@shared/routes'

defineProps<{ choice: Schemas['PackageChoice']; zone: string }>()
const emit = defineEmits<{ close: [] }>()

function show(order: Schemas['Order']) {
  emit('close')
  showOrder(order)
}
</script>

<template>
  <UiSheet :title="choice.package.name" @close="emit('close')">
    <view class="muted">{{ termsOf(choice.package) }}</view>
    <PackageRooms :rooms="choice.rooms" :zone="zone" :after-booking="show" />
  </UiSheet>
</template>
