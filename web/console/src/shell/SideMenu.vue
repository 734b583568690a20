<script setup lang="ts">
import { computed } from 'vue'
import { useRoute } from 'vue-router'

import { profile } from '@/core/access'
import { say, t } from '@/core/language'
import { brand } from '@/core/platform'

import LanguageSwitch from './LanguageSwitch.vue'
import { ownMenu } from './screens'

const route = useRoute()
const menu = computed(ownMenu)
const activePath = computed(() => `/${route.path.split('/')[1]}`)
</script>

<template>
  <nav>
    <RouterLink to="/" class="brand row">
      <img :src="brand.logo" alt="" width="28" />
      <span>{{ brand.name }}</span>
    </RouterLink>
    <el-menu :default-active="activePath" router unique-opened>
      <el-sub-menu v-for="group in menu" :key="group.title[0]" :index="group.title[0]">
        <template #title>
          <el-icon><component :is="group.icon" /></el-icon>
          {{ say(group.title) }}
        </template>
        <el-menu-item v-for="{ path, title } in group.screens" :key="path" :index="path">
          <RouterLink :to="path" @click.stop>{{ say(title) }}</RouterLink>
        </el-menu-item>
      </el-sub-menu>
    </el-menu>
    <footer>
      <RouterLink to="/account">{{ profile?.name ?? t('My account', '我的账号') }}</RouterLink>
      <LanguageSwitch />
    </footer>
  </nav>
</template>

<style scoped>
nav {
  display: flex;
  flex-direction: column;
  height: 100%;
  background: var(--night);
  color: #c3c7de;
}
a {
  color: inherit;
}
.brand > span {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}
.brand {
  flex-wrap: nowrap;
  flex: 0 0 56px;
  padding: 0 18px;
  color: #fff;
  font-size: 17px;
  font-weight: 700;
}
nav :deep(.el-menu) {
  --el-menu-bg-color: transparent;
  --el-menu-text-color: #c3c7de;
  --el-menu-hover-bg-color: #ffffff12;
  --el-menu-active-color: #fff;
  --el-menu-item-height: 42px;
  --el-menu-sub-item-height: 38px;
  --el-menu-base-level-padding: 10px;
  --el-menu-level-padding: 29px;
  border: 0;
}
nav > .el-menu {
  flex: 1;
  padding: 0 8px;
  overflow-y: auto;
}
.el-menu-item {
  border-radius: 8px;
}
.el-menu-item.is-active {
  background: var(--el-color-primary);
}
footer {
  display: flex;
  justify-content: space-between;
  gap: 12px;
  padding: 14px 18px;
  border-top: 1px solid #ffffff1a;
}
</style>
