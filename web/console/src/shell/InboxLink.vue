<script setup lang="ts">
import { Bell } from '@element-plus/icons-vue'

import { api } from '@/core/api'
import { t } from '@/core/language'
import { useLoad } from '@/core/load'

const inbox = useLoad(() => api.get('/api/inbox/list', { limit: 1 }), { everySeconds: 30 })
</script>

<template>
  <RouterLink to="/inbox" :aria-label="t('Notifications', '通知')">
    <el-icon :size="20"><Bell /></el-icon>
    <b v-if="inbox.data?.unread">{{ inbox.data.unread > 99 ? '99+' : inbox.data.unread }}</b>
  </RouterLink>
</template>

<style scoped>
a {
  position: relative;
  display: flex;
  flex: none;
  padding: 9px;
  color: var(--muted);
}
b {
  position: absolute;
  top: 0;
  left: 19px;
  padding: 0 5px;
  border-radius: 99px;
  background: var(--el-color-danger);
  color: #fff;
  font-size: 11px;
  white-space: nowrap;
}
</style>
