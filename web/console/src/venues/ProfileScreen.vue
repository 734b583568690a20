<script setup lang="ts">
import { api } from '@/core/api'
import { t } from '@/core/language'
import { useLoad } from '@/core/load'
import { currentVenue } from '@/core/place'
import { defineForm } from '@/forms/form'
import FormView from '@/forms/FormView.vue'
import WhenLoaded from '@/parts/WhenLoaded.vue'

import { profileField } from './profile'

const { venue_id } = currentVenue()

const form = useLoad(async () => {
  const [venue, { urls }] = await Promise.all([
    api.get('/api/admin/venue/detail', { venue_id }),
    api.get('/api/venue/photos', { venue_id }),
  ])
  return defineForm({
    fields: { profile: profileField(venue.profile?.photos, urls) },
    initial: venue,
    submit: (_, changes) => api.post('/api/admin/venue/update', { ...changes, venue_id }),
  })
})
</script>

<template>
  <WhenLoaded v-slot="{ data }" :load="form">
    <FormView class="card" :form="data" :label="t('Save', '保存')" warns-on-leaving />
  </WhenLoaded>
</template>
