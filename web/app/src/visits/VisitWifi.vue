<script setup lang="ts">
import { api } from '@/core/api'
import { t } from '@/core/language'
import { useLoad } from '@/core/load'
import { copy } from '@/privacy/gate'

const props = defineProps<{ orderId: string }>()

const load = useLoad(async () => (await api.get('/api/order/wifi', { order_id: props.orderId })).wifi)
</script>

<template>
  <UiRow
    v-if="load.data"
    :title="`Wi-Fi ${load.data.network}`"
    :note="
      load.data.password ? `${t('Password', '密码')} ${load.data.password}` : t('No password', '无需密码')
    "
  >
    <UiButton
      v-if="load.data.password"
      small
      :label="t('Copy the password', '复制密码')"
      :act="() => copy(load.data!.password!)"
    />
  </UiRow>
</template>
