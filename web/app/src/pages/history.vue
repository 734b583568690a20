<script setup lang="ts">
import { api } from '@/core/api'
import { when } from '@/core/format'
import { named, t } from '@/core/language'
import { useLoad } from '@/core/load'
import { isOnOffer, pageOf, VIEWED_ICONS } from '@/loyalty/browsing'

const viewed = useLoad(() => api.all('/api/history/list', {}))
</script>

<template>
  <UiScreen :title="t('History', '浏览记录')">
    <view class="card">
      <UiRow
        v-for="(thing, index) in viewed.data"
        :key="index"
        :icon="VIEWED_ICONS[thing.sight.of]"
        :title="named(thing.name)"
        :note="when(thing.at)"
        :to="isOnOffer(thing.sight) ? pageOf(thing.sight) : undefined"
      />
      <UiState :load="viewed" :empty="t('What you look at will be listed here.', '暂无浏览记录。')" />
    </view>
    <UiButton
      v-if="viewed.data?.length"
      kind="danger"
      :label="t('Clear', '清空')"
      :confirm="t('The whole list is erased.', '将清空全部浏览记录。')"
      :act="() => api.post('/api/history/clear', {})"
    />
  </UiScreen>
</template>
