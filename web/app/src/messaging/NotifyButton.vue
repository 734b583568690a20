<script setup lang="ts">
import { api } from '@/core/api'
import { t } from '@/core/language'
import { useLoad } from '@/core/load'
import { userId } from '@/core/session'
import { platform } from '@platform'
import type { Schemas } from '@shared/routes'

const props = defineProps<{ templates: Schemas['Notice']['template'][] }>()

// Read ahead, because WeChat asks for consent only straight from a tap.
const wanted = useLoad(async () => {
  const offered = platform.subscribe && userId.value ? await api.all('/api/inbox/subscriptions', {}) : []
  const lacking = offered.filter(
    ({ template, consents }) => consents === 0 && props.templates.some((name) => name === template),
  )
  return lacking.map(({ template_id }) => template_id)
})

async function subscribe() {
  const template_ids = await platform.subscribe?.(wanted.data ?? [])
  if (template_ids?.length) await api.post('/api/inbox/consent', { template_ids })
}
</script>

<template>
  <UiButton v-if="wanted.data?.length" :label="t('Remind me in WeChat', '开启微信提醒')" :act="subscribe" />
</template>
