<script setup lang="ts">
import { useRoute } from 'vue-router'

import { profile, scopeName } from '@/core/access'
import { api } from '@/core/api'
import { t } from '@/core/language'
import { useLoad } from '@/core/load'
import { pathAt } from '@/core/place'

const route = useRoute()

const ownedIds = () =>
  (profile.value?.roles ?? []).flatMap((role) => (role.role === 'merchant_owner' ? role.merchant_id : []))

async function ifUnready(merchant_id: string) {
  const { can_sell } = await api.get('/api/admin/onboarding/detail', { merchant_id })
  return can_sell ? [] : [{ merchant_id }]
}

const unready = useLoad(async () => (await Promise.all(ownedIds().map(ifUnready))).flat(), {
  input: ownedIds,
  everySeconds: 300,
})
</script>

<template>
  <template v-if="route.path !== '/payment-account'">
    <el-alert
      v-for="scope in unready.data"
      :key="scope.merchant_id"
      class="no-print"
      type="warning"
      :closable="false"
      show-icon
    >
      {{
        t(
          `${scopeName(scope)} cannot sell until it has its own account at WeChat Pay.`,
          `「${scopeName(scope)}」尚未开通微信收款账户，顾客暂时无法下单。`,
        )
      }}
      <RouterLink :to="pathAt('/payment-account', scope)">{{ t('Open an account', '去开通') }}</RouterLink>
    </el-alert>
  </template>
</template>
