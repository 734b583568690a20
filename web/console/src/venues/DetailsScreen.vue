<script setup lang="ts">
import { t } from '@/core/language'
import { currentVenue } from '@/core/place'
import FormView from '@/forms/FormView.vue'
import ToolBar from '@/parts/ToolBar.vue'
import WhenLoaded from '@/parts/WhenLoaded.vue'

import { copyVenue } from './copying'
import { detailsForm, hoursForm } from './forms'
import { useVenue } from './useVenue'

const { venue_id } = currentVenue()
const venue = useVenue(venue_id)
</script>

<template>
  <ToolBar :acts="[copyVenue(venue_id)]" />
  <WhenLoaded v-slot="{ data }" :load="venue">
    <div class="halves">
      <FormView
        class="card"
        :form="detailsForm(data)"
        :label="t('Save details', '保存资料')"
        warns-on-leaving
      />
      <FormView
        class="card"
        :form="hoursForm(data)"
        :label="t('Save hours', '保存营业时间')"
        warns-on-leaving
      />
    </div>
  </WhenLoaded>
</template>
