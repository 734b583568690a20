<script setup lang="ts">
import { onHide, onShow } from '@dcloudio/uni-app'
import { watch } from 'vue'

import { brandStyle } from '@/brand/brand'
import { dropQuestion } from '@/core/feedback'
import { t } from '@/core/language'
import type { Load } from '@/core/load'
import { goBack } from '@/core/navigation'
import ConsentReminder from '@/privacy/ConsentReminder.vue'
import ConsentSheet from '@/privacy/ConsentSheet.vue'
import { needsReminder } from '@/privacy/reminder'
import FeedbackLayer from '@/ui/FeedbackLayer.vue'
import TabBar from '@/ui/TabBar.vue'
import type { TabName } from '@/ui/tabs'
import { platform } from '@platform'

const props = defineProps<{
  title: string
  /** The content waits for it. */
  load?: Load<unknown>
  tab?: TabName
}>()

const showTitle = () => uni.setNavigationBarTitle({ title: props.title })
watch(() => props.title, showTitle, { immediate: true })
onShow(showTitle)
onHide(dropQuestion)
</script>

<template>
  <view class="screen" :style="brandStyle">
    <view v-if="!platform.hasTitleBar" class="bar">
      <view
        v-if="!tab"
        class="back"
        role="button"
        tabindex="0"
        :aria-label="t('Back', '返回')"
        @click="goBack"
      >
        <UiIcon name="back" :size="24" />
      </view>
      <view class="name" role="heading" aria-level="1">{{ title }}</view>
    </view>
    <view class="content stack" role="main">
      <ConsentReminder v-if="needsReminder" />
      <UiState v-if="load" :load="load" />
      <slot v-if="!load || load.data !== undefined" />
    </view>
    <TabBar v-if="tab" :current="tab" />
    <ConsentSheet />
    <FeedbackLayer />
  </view>
</template>

<style scoped>
.screen {
  max-width: var(--column);
  min-height: 100vh;
  margin: 0 auto;
  background: var(--ground);
}
.bar {
  position: sticky;
  z-index: 5;
  top: 0;
  padding-top: env(safe-area-inset-top);
  background: var(--ground);
}
.back {
  position: absolute;
  padding: 12px;
}
.name {
  margin: 0 52px;
  overflow: hidden;
  font-size: 17px;
  font-weight: 600;
  line-height: 48px;
  text-align: center;
  text-overflow: ellipsis;
  white-space: nowrap;
}
.content {
  padding: 6px 14px calc(100px + env(safe-area-inset-bottom));
}
</style>
