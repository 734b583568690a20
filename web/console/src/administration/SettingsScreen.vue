<script setup lang="ts">
import type { Schemas } from '@shared/routes'

import { api } from '@/core/api'
import { t } from '@/core/language'
import { useLoad } from '@/core/load'
import { loadPlatform } from '@/core/platform'
import { defineForm } from '@/forms/form'
import FormView from '@/forms/FormView.vue'
import WhenLoaded from '@/parts/WhenLoaded.vue'

import { settingsFields } from './settings'

// The brand is read with them, so that the menu follows a save and the logo's link is fresh.
const settings = useLoad(async () => {
  const [settings] = await Promise.all([api.get('/api/admin/settings/detail', {}), loadPlatform()])
  return settings
})

const formFor = (initial: Schemas['Settings']) =>
  defineForm({
    fields: settingsFields(initial.brand?.logo_id),
    initial,
    submit: (_, changes) => api.post('/api/admin/settings/save', changes),
  })
</script>

<template>
  <WhenLoaded v-slot="{ data }" :load="settings">
    <FormView class="card" :form="formFor(data)" :label="t('Save settings', '保存设置')" warns-on-leaving />
  </WhenLoaded>
</template>
