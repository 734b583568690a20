<script setup lang="ts">
import type { Schemas } from '@shared/routes'

import { api } from '@/core/api'
import { t } from '@/core/language'
import { useLoad } from '@/core/load'
import { currentMerchantId } from '@/core/place'
import { defineForm } from '@/forms/form'
import FormView from '@/forms/FormView.vue'
import WhenLoaded from '@/parts/WhenLoaded.vue'

import { merchantFields } from './terms'

const merchant_id = currentMerchantId()
const settings = useLoad(() => api.get('/api/admin/merchant/settings', { merchant_id }))

const formFor = (initial: Schemas['MerchantRules']) =>
  defineForm({
    fields: merchantFields(),
    initial,
    submit: (_, changes) => api.post('/api/admin/merchant/save-settings', { ...changes, merchant_id }),
  })
</script>

<template>
  <WhenLoaded v-slot="{ data }" :load="settings">
    <FormView class="card" :form="formFor(data)" :label="t('Save settings', '保存设置')" warns-on-leaving />
  </WhenLoaded>
</template>
