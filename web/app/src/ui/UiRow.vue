<script setup lang="ts">
import { computed } from 'vue'

import { go } from '@/core/navigation'
import type { IconName } from '@/ui/icons'

const props = defineProps<{
  title: string
  note?: string | null
  value?: string
  icon?: IconName
  /** A link to one, which takes the icon's place. */
  photo?: string | null
  to?: string
  tappable?: boolean
}>()
const emit = defineEmits<{ press: [] }>()
const isButton = computed(() => props.tappable || !!props.to)

function press() {
  emit('press')
  if (props.to) go(props.to)
}
</script>

<template>
  <view
    class="line row"
    :role="isButton ? 'button' : 'group'"
    :tabindex="isButton ? 0 : undefined"
    :aria-label="isButton ? undefined : title"
    @click="press"
  >
    <UiPhoto v-if="photo" :url="photo" label="" :size="56" />
    <view v-else-if="icon" class="badge"><UiIcon :name="icon" /></view>
    <view class="grow">
      <view class="strong">{{ title }}</view>
      <view v-if="note" class="muted">{{ note }}</view>
    </view>
    <view v-if="value" class="value">{{ value }}</view>
    <slot />
    <view v-if="isButton" class="faint"><UiIcon name="next" :size="16" /></view>
  </view>
</template>

<style scoped>
.row {
  min-height: 40px;
}
.value {
  flex: none;
  font-weight: 600;
}
</style>
