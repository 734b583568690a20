<script setup lang="ts">
import { ArrowLeft, Expand } from '@element-plus/icons-vue'
import { computed, ref, watch, watchEffect } from 'vue'
import { useRoute, useRouter } from 'vue-router'

import CannotSell from '@/collection/CannotSell.vue'
import { can, hasNoMerchant, reach } from '@/core/access'
import { dotted } from '@/core/format'
import { say, t } from '@/core/language'
import { choosePlace, chosenKeys, currentPlace, placesFor } from '@/core/place'
import { brand, sells } from '@/core/platform'
import { mayLeave } from '@/core/unsaved'

import InboxLink from './InboxLink.vue'
import { mayOpen, ownMenu } from './screens'
import SideMenu from './SideMenu.vue'

const route = useRoute()
const router = useRouter()
const isDrawerOpen = ref(false)

const screen = computed(() => route.meta.screen)
const places = computed(() => {
  const { level, permission } = screen.value ?? {}
  return level && permission ? placesFor(level, permission) : []
})
const place = computed(() => {
  const chosen = screen.value?.level && chosenKeys[screen.value.level]
  return places.value.find(({ key }) => key === chosen) ?? places.value[0]
})
watch(place, () => (currentPlace.value = place.value), { immediate: true, flush: 'sync' })

function homePath(): string {
  if (hasNoMerchant() && sells('visits', 'classes')) return '/set-up'
  if (can('own') && reach.value.venues.length === 0) return '/reports'
  return ownMenu()[0]?.screens[0]?.path ?? '/account'
}

watchEffect(() => {
  if (route.name === 'home') void router.replace(homePath())
  document.title = dotted(screen.value && say(screen.value.title), brand.value.name)
})
watch(
  () => route.path,
  () => (isDrawerOpen.value = false),
)
</script>

<template>
  <div class="frame">
    <aside class="no-print"><SideMenu /></aside>
    <el-drawer
      v-model="isDrawerOpen"
      direction="ltr"
      size="264px"
      :with-header="false"
      body-class="menu-drawer"
      destroy-on-close
    >
      <SideMenu />
    </el-drawer>
    <div v-if="screen" class="page">
      <header class="no-print">
        <el-button
          class="menu-button"
          text
          :icon="Expand"
          :aria-label="t('Menu', '菜单')"
          @click="isDrawerOpen = true"
        />
        <el-button
          v-if="screen.path.includes(':')"
          text
          :icon="ArrowLeft"
          :aria-label="t('Go back', '返回上一页')"
          @click="router.back()"
        />
        <h1>{{ say(screen.title) }}</h1>
        <el-select
          v-if="screen.level && places.length > 1"
          :model-value="place?.key"
          :filterable="places.length > 12"
          :aria-label="t('Place', '范围')"
          @update:model-value="mayLeave() && choosePlace(screen.level, $event)"
        >
          <el-option v-for="{ key, name } in places" :key :value="key" :label="name" />
        </el-select>
        <span v-else-if="place" class="note">{{ place.name }}</span>
        <InboxLink />
      </header>
      <main class="stack">
        <CannotSell />
        <el-result
          v-if="!mayOpen(screen)"
          class="card"
          icon="warning"
          :sub-title="t('Your role does not include this page.', '您的角色无权查看此页面。')"
        />
        <el-empty
          v-else-if="screen.level && !place"
          class="card"
          :description="t('There is no venue yet.', '还没有门店。')"
        >
          <el-button v-if="can('own')" type="primary" @click="router.push('/set-up')">
            {{ t('Set one up', '开新店') }}
          </el-button>
        </el-empty>
        <RouterView v-else :key="`${route.path} ${place?.key}`" />
      </main>
    </div>
  </div>
</template>

<style scoped>
.frame {
  display: flex;
}
aside {
  position: sticky;
  top: 0;
  flex: 0 0 224px;
  height: 100dvh;
}
.frame :deep(.menu-drawer) {
  padding: 0;
}
.page {
  flex: 1;
  min-width: 0;
}
header {
  position: sticky;
  top: 0;
  z-index: 10;
  display: flex;
  align-items: center;
  gap: 4px;
  height: 56px;
  padding: 0 24px;
  border-bottom: var(--line);
  background: #fff;
}
header > .el-button {
  padding: 8px;
  font-size: 20px;
}
h1 {
  flex: 1 1 auto;
  font-size: 18px;
}
h1,
header > .note {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}
header > .note {
  max-width: 40vw;
}
.el-select {
  flex: 0 0 min(240px, 40vw);
  min-width: 0;
}
main {
  max-width: 1400px;
  margin: 0 auto;
  padding: 20px 24px 40px;
}
.menu-button {
  display: none;
}
@media (width <= 1000px) {
  aside {
    display: none;
  }
  .menu-button {
    display: inline-flex;
  }
  header {
    padding: 0 12px 0 4px;
  }
  h1 {
    font-size: 16px;
  }
  main {
    padding: 12px 12px 32px;
  }
}
</style>
