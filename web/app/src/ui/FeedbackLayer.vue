<script setup lang="ts">
import { feedback } from '@/core/feedback'
import { t } from '@/core/language'

const answer = (isYes: boolean) => feedback.question?.answer(isYes)
</script>

<template>
  <view>
    <UiSheet v-if="feedback.question" :title="t('Are you sure?', '请确认')" @close="answer(false)">
      <view v-if="feedback.question.about" class="strong">{{ feedback.question.about }}</view>
      <view>{{ feedback.question.text }}</view>
      <view class="pair">
        <UiButton :label="t('Not now', '再想想')" @press="answer(false)" />
        <UiButton :label="feedback.question.yes" kind="primary" @press="answer(true)" />
      </view>
    </UiSheet>
    <UiSheet
      v-if="feedback.notice"
      :title="t('This cannot be done', '无法办理')"
      @close="feedback.notice = ''"
    >
      <view role="alert">{{ feedback.notice }}</view>
      <UiButton :label="t('OK', '知道了')" @press="feedback.notice = ''" />
    </UiSheet>
    <view v-if="feedback.toast" class="toast" role="status">{{ feedback.toast }}</view>
  </view>
</template>

<style scoped>
.toast {
  position: fixed;
  z-index: 30;
  top: calc(8px + env(safe-area-inset-top));
  right: 14px;
  left: 14px;
  max-width: 400px;
  margin: 0 auto;
  padding: 12px 16px;
  border-radius: 12px;
  background: var(--ink);
  box-shadow: 0 6px 24px rgb(0 0 0 / 25%);
  color: #fff;
  font-size: 14px;
  pointer-events: none;
}
</style>
