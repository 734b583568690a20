<script setup lang="ts">
import { computed } from 'vue'

import { runs } from '@/brand/businesses'
import { unread } from '@/core/live'
import { startOver } from '@/core/navigation'
import { choicesOf } from '@/core/options'
import { type TabName, TABS } from '@/ui/tabs'

defineProps<{ current: TabName }>()

const tabs = computed(() => choicesOf(TABS).filter(({ value }) => value !== 'partners' || runs('partners')))
</script>

<template>
  <view class="dock tabs" role="tablist">
    <view
      v-for="tab in tabs"
      :key="tab.value"
      class="tab"
      :class="{ current: tab.value === current }"
      role="tab"
      tabindex="0"
      :aria-selected="tab.value === current"
      @click="startOver(tab.value)"
    >
      <UiIcon :name="tab.value" :size="22" />
      {{ tab.label }}
      <view v-if="tab.value === 'inbox' && unread > 0" class="unread">
        {{ unread > 99 ? '99+' : unread }}
      </view>
    </view>
  </view>
</template>

<style scoped>
.dock.tabs {
  gap: 0;
  padding: 0 0 env(safe-area-inset-bottom);
}
.tab {
  position: relative;
  display: flex;
  flex-direction: column;
  align-items: center;
  gap: 2px;
  padding: 8px 0 6px;
  color: var(--muted);
  font-size: 11px;
  cursor: pointer;
}
.current {
  color: var(--brand-text);
  font-weight: 600;
}
.unread {
  position: absolute;
  top: 3px;
  left: 54%;
  padding: 0 5px;
  border-radius: 9px;
  background: var(--danger);
  color: #fff;
}
</style>
