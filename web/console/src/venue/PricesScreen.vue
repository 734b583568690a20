<script setup lang="ts">
import { t } from '@/core/language'
import { currentVenue } from '@/core/place'
import FormView from '@/forms/FormView.vue'
import WhenLoaded from '@/parts/WhenLoaded.vue'

import { pricesForm } from './forms'
import { useVenue } from './useVenue'

const venue = useVenue(currentVenue().venue_id)
</script>

<template>
  <WhenLoaded v-slot="{ data }" :load="venue">
    <FormView class="card" :form="pricesForm(data)" :label="t('Save prices', '保存价格')" />
  </WhenLoaded>
</template>
