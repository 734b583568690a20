<script setup lang="ts">
import { computed, ref, watch } from 'vue'

import { scopeName } from '@/core/access'
import { primary } from '@/core/acts'
import { api, APP_URL } from '@/core/api'
import { t } from '@/core/language'
import { useLoad } from '@/core/load'
import { currentVenue } from '@/core/place'
import QrCode from '@/parts/QrCode.vue'
import TabChoice from '@/parts/TabChoice.vue'
import ToolBar from '@/parts/ToolBar.vue'
import WhenLoaded from '@/parts/WhenLoaded.vue'

import { useMiniProgramCodes } from './miniProgramCodes'
import { streetDoorOptions } from './options'

const props = defineProps<{ venueId?: string }>()
const venue_id = props.venueId ?? currentVenue().venue_id
const codes = useLoad(async () => {
  const [resources, doors] = await Promise.all([
    api.all('/api/admin/resource/list', { venue_id }),
    streetDoorOptions(venue_id),
  ])
  return [
    ...resources.map(({ resource_id, name }) => ({
      name,
      query: `resource_id=${resource_id}`,
      target: { resource_id },
      caption: '微信扫码使用 · Scan to start',
    })),
    ...doors.map(({ value, label }) => ({
      name: label,
      query: `device_id=${value}`,
      target: { device_id: value },
      caption: '微信扫码开门 · Scan to enter',
    })),
  ]
})

const kind = ref('link')
const kinds = [
  { value: 'link', label: t('Link codes', '链接二维码') },
  { value: 'mini_program', label: t('Mini-program codes', '小程序码') },
]
const WHEN_IT_WORKS: Record<string, string> = {
  link: t(
    'Any camera opens these, in the web app. WeChat opens them in the mini-program only if you have added their address to its rules for ordinary links.',
    '任何扫码工具都能打开，进入网页版。在小程序后台配置“扫普通链接二维码打开小程序”后，微信扫码才会进入小程序。',
  ),
  mini_program: t(
    'Only WeChat reads these. They open the mini-program with nothing to set up, but not until it has been published.',
    '只能用微信扫，直接进入小程序，无需额外配置；小程序正式发布后才能使用。',
  ),
}

const { imageOf, progress, fetchMissing } = useMiniProgramCodes()
const missing = computed(() =>
  kind.value === 'link'
    ? []
    : (codes.data ?? []).map(({ target }) => target).filter((target) => !imageOf(target)),
)
watch([kind, () => codes.data], () => fetchMissing(missing.value))

const print = primary({ label: t('Print', '打印'), run: () => window.print() })
</script>

<template>
  <WhenLoaded v-slot="{ data }" :load="codes">
    <template v-if="data.length">
      <ToolBar :acts="[missing.length === 0 && print]"><TabChoice v-model="kind" :options="kinds" /></ToolBar>
      <p class="note no-print">
        {{ WHEN_IT_WORKS[kind] }}
        {{ t('Put each on its door or table. They never expire.', '打印后贴在对应的门上或桌边，长期有效。') }}
      </p>
      <el-alert
        v-if="missing.length && progress.problem"
        class="no-print"
        type="error"
        :closable="false"
        show-icon
      >
        {{ progress.problem }}
        <el-button link type="primary" :loading="progress.isBusy" @click="fetchMissing(missing)">
          {{ t('Try again', '重试') }}
        </el-button>
      </el-alert>
    </template>
    <el-empty v-else class="card" :description="t('No rooms or tables yet.', '还没有包厢或球桌。')" />
    <div class="sheet">
      <figure v-for="{ name, query, target, caption } in data" :key="query" class="card">
        <small>{{ scopeName({ venue_id }) }}</small>
        <h2>{{ name }}</h2>
        <QrCode v-if="kind === 'link'" :text="`${APP_URL}?${query}`" />
        <img v-else-if="imageOf(target)" :src="imageOf(target)" :alt="t('Mini-program code', '小程序码')" />
        <small v-else class="missing">
          {{ progress.isBusy ? t('Loading…', '加载中…') : t('Not made yet', '尚未生成') }}
        </small>
        <figcaption lang="zh-CN">{{ caption }}</figcaption>
      </figure>
    </div>
  </WhenLoaded>
</template>

<style scoped>
.sheet {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(220px, 1fr));
  gap: 12px;
}
figure {
  display: grid;
  justify-items: center;
  gap: 4px;
  margin: 0;
  break-inside: avoid;
}
img,
.missing {
  width: 160px;
  height: 160px;
}
.missing {
  display: grid;
  place-items: center;
}
h2 {
  font-size: 22px;
}
figcaption {
  font-size: 13px;
}
</style>
