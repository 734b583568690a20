<script setup lang="ts">
import { listed } from '@/core/format'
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
    <el-alert v-if="data.unmatched_price_types.length" type="warning" :closable="false" show-icon>
      {{
        t(
          'These prices apply to nothing, since no room or table has their type:',
          '没有以下类型的包厢/球桌，相应价格不会生效：',
        )
      }}
      {{ listed(data.unmatched_price_types) }}
    </el-alert>
    <FormView class="card" :form="pricesForm(data)" :label="t('Save prices', '保存价格')" warns-on-leaving />
  </WhenLoaded>
</template>
