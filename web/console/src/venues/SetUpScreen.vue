<script setup lang="ts">
import type { Schemas } from '@shared/routes'
import { DEFAULT_ZONE } from '@shared/time'
import { computed } from 'vue'
import { useRoute, useRouter } from 'vue-router'

import InvitationList from '@/accounts/InvitationList.vue'
import { ownership } from '@/collection/ownership'
import { hasNoMerchant, loadAccess } from '@/core/access'
import { api } from '@/core/api'
import { t } from '@/core/language'
import { useLoad } from '@/core/load'
import { chooseVenue, currentMerchantId } from '@/core/place'
import { sells } from '@/core/platform'
import DevicesScreen from '@/devices/DevicesScreen.vue'
import { choice } from '@/forms/choices'
import { defineForm } from '@/forms/form'
import FormView from '@/forms/FormView.vue'
import { text } from '@/forms/inputs'
import ImportsScreen from '@/members/ImportsScreen.vue'
import ToolBar from '@/parts/ToolBar.vue'
import WhenLoaded from '@/parts/WhenLoaded.vue'

import { copyVenue } from './copying'
import { detailFields, hoursForm, pricesForm } from './forms'
import { zoneOptions } from './options'
import QrCodesScreen from './QrCodesScreen.vue'
import ResourcesScreen from './ResourcesScreen.vue'

/** Rooms come after hours and prices, so that nothing is on sale at these. */
const STARTING_PRICES: Record<Schemas['Preset'], Schemas['Prices']> = {
  ktv: {
    fallback_hourly_fen: 6000,
    bands: [{ name: t('Evening', '黄金场'), from: '18:00', to: '02:00', hourly_fen: 12000 }],
  },
  billiards: { fallback_hourly_fen: 2800 },
  gym: { fallback_hourly_fen: 2000 },
}

const STEPS = [
  { key: 'venue', title: t('Venue', '门店') },
  { key: 'hours', title: t('Hours', '营业时间') },
  sells('visits') && { key: 'prices', title: t('Prices', '价格') },
  { key: 'rooms', title: t('Rooms', '包厢/球桌') },
  { key: 'devices', title: t('Devices', '设备') },
  sells('visits') && { key: 'codes', title: t('QR codes', '二维码') },
  { key: 'staff', title: t('Staff', '员工') },
  { key: 'members', title: t('Members', '会员') },
].filter((step) => !!step)

// The address holds the progress, so a reload carries on and makes no second venue.
const route = useRoute()
const router = useRouter()
const venueId = computed(() => route.query.venue?.toString())
const index = computed(() =>
  venueId.value
    ? Math.max(
        1,
        STEPS.findIndex(({ key }) => key === route.query.step),
      )
    : 0,
)
const step = computed(() => STEPS[index.value]!)
const venue = useLoad(
  async () => (venueId.value ? api.get('/api/admin/venue/detail', { venue_id: venueId.value }) : null),
  {
    input: () => [venueId.value, index.value],
  },
)

function move(by: number) {
  const next = STEPS[index.value + by]
  return next ? router.replace({ query: { venue: venueId.value, step: next.key } }) : router.push('/')
}

const addMerchant = defineForm({
  quiet: true,
  note: t('First, name the business that owns the venue.', '请先填写门店所属商户的名称。'),
  fields: { name: text(t('Business name', '商户名称')), collection: ownership() },
  async submit(given) {
    await api.post('/api/admin/merchant/create', given)
    await loadAccess()
  },
})

const merchant_id = currentMerchantId()
const create = defineForm({
  quiet: true,
  fields: {
    ...detailFields(),
    time_zone: choice(t('Time zone', '时区'), zoneOptions(), {
      wide: true,
      hint: t('It cannot change later', '创建后不可修改'),
    }),
  },
  initial: { preset: sells('visits') ? 'ktv' : 'gym', language: 'zh', time_zone: DEFAULT_ZONE },
  async submit(given) {
    const { venue_id } = await api.post('/api/admin/venue/create', {
      ...given,
      merchant_id,
      prices: STARTING_PRICES[given.preset],
    })
    chooseVenue(venue_id)
    await router.replace({ query: { venue: venue_id } })
  },
})
</script>

<template>
  <el-steps class="no-print" :active="index" finish-status="success" align-center>
    <el-step v-for="{ key, title } in STEPS" :key :title />
  </el-steps>
  <ToolBar
    :heading="`${index + 1}. ${step.title}`"
    :acts="[step.key === 'hours' && !!venueId && copyVenue(venueId)]"
  />
  <WhenLoaded v-slot="{ data }" :load="venue">
    <FormView v-if="!data && hasNoMerchant()" class="card" :form="addMerchant" :label="t('Next', '下一步')" />
    <FormView v-else-if="!data" class="card" :form="create" :label="t('Create the venue', '创建门店')" />
    <FormView
      v-else-if="step.key === 'hours'"
      class="card"
      :form="hoursForm(data)"
      :label="t('Next', '下一步')"
      @done="move(1)"
    />
    <FormView
      v-else-if="step.key === 'prices'"
      class="card"
      :form="pricesForm(data)"
      :label="t('Next', '下一步')"
      @cancel="move(-1)"
      @done="move(1)"
    />
    <template v-else>
      <ResourcesScreen v-if="step.key === 'rooms'" :venue-id="data.venue_id" />
      <DevicesScreen v-else-if="step.key === 'devices'" :venue-id="data.venue_id" />
      <QrCodesScreen v-else-if="step.key === 'codes'" :venue-id="data.venue_id" />
      <InvitationList v-else-if="step.key === 'staff'" :scope="{ venue_id: data.venue_id }" />
      <ImportsScreen v-else :venue-id="data.venue_id" />
      <footer class="row no-print">
        <el-button @click="move(-1)">{{ t('Back', '返回') }}</el-button>
        <el-button type="primary" :disabled="!data.resource_ids.length" @click="move(1)">
          {{ step.key === 'members' ? t('Finish', '完成') : t('Next', '下一步') }}
        </el-button>
      </footer>
    </template>
  </WhenLoaded>
</template>

<style scoped>
footer {
  justify-content: flex-end;
}
@media (width <= 800px) {
  .el-steps :deep(.el-step__main) {
    display: none;
  }
}
</style>
