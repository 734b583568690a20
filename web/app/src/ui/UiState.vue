<script setup lang="ts">
import { computed } from 'vue'

import { explain, tell } from '@/core/feedback'
import { t } from '@/core/language'
import type { List, Paged } from '@/core/list'
import type { Load } from '@/core/load'
import { isUnanswered, needsSignIn } from '@/core/refusals'

const props = defineProps<{ load: Load<unknown> | List<unknown>; empty?: string }>()

const paged = computed(() => {
  const { data } = props.load
  return (Array.isArray(data) ? { items: data } : data) as Partial<Paged<unknown>> | null | undefined
})

function showMore() {
  if ('more' in props.load) props.load.more().catch((error) => tell(explain(error)))
}
</script>

<template>
  <view v-if="needsSignIn(load.error)" class="state">
    <UiIcon name="me" :size="36" />
    {{ t('Sign in to see this.', '登录后即可查看。') }}
    <UiButton :label="t('Sign in', '登录')" kind="primary" to="sign-in" />
  </view>
  <view v-else-if="load.error && load.data === undefined" class="state" role="alert">
    <UiIcon name="failed" :size="36" />
    {{ explain(load.error) }}
    <UiButton :label="t('Try again', '重试')" :act="() => undefined" />
  </view>
  <view
    v-else-if="load.data === undefined"
    class="state"
    role="progressbar"
    :aria-label="t('Loading', '加载中')"
  >
    <view class="spinner" />
  </view>
  <view v-else-if="load.error" class="notice tone-warning" role="alert">
    {{ isUnanswered(load.error) ? t('No connection.', '网络异常。') : explain(load.error) }}
    {{ t('This may be out of date.', '内容可能不是最新。') }}
  </view>
  <UiButton v-else-if="paged?.next" :label="t('Show more', '加载更多')" @press="showMore" />
  <view v-else-if="empty && paged?.items?.length === 0" class="state">
    <view class="faint"><UiIcon name="empty" :size="32" /></view>
    {{ empty }}
  </view>
</template>

<style scoped>
.state {
  display: flex;
  flex-direction: column;
  align-items: center;
  gap: 10px;
  padding: 24px 16px;
  color: var(--muted);
  font-size: 14px;
  text-align: center;
}
</style>
