<!-- The speaker's vendor has no list, so each number is typed from its label. -->
<script setup lang="ts">
import { api } from '@/core/api'
import { t } from '@/core/language'
import { useLoad } from '@/core/load'
import { pending } from '@/core/outcome'
import { optional } from '@/forms/field'
import { defineForm } from '@/forms/form'
import FormView from '@/forms/FormView.vue'
import { code } from '@/forms/inputs'
import type { Option } from '@/forms/options'
import WhenLoaded from '@/parts/WhenLoaded.vue'

import AccountRow from './AccountRow.vue'
import { assign } from './adding'

const { venueId, merchantId, rooms } = defineProps<{ venueId: string; merchantId: string; rooms: Option[] }>()
defineEmits<{ done: [] }>()

const accounts = useLoad(() => api.get('/api/admin/device/accounts', { merchant_id: merchantId }))

const form = defineForm<Record<string, string | undefined>>({
  note: t(
    "Type the number on each speaker's label. Leave a room empty to add none.",
    '请填写音箱标签上的编号，不需要的房间留空。',
  ),
  fields: Object.fromEntries(rooms.map(({ value, label }) => [value, optional(code(label))])),
  async submit(numbers) {
    const devices = Object.entries(numbers).flatMap(([resource_id, unit_id]) =>
      unit_id ? [{ unit_id, resource_id, kind: 'speaker' as const }] : [],
    )
    await assign(venueId, 'tjbrhk', devices)
    return pending(
      devices.length
        ? t('Added. Test each speaker to see that its number is right.', '已添加。请逐个测试，确认编号无误。')
        : t('No number was typed, so nothing was added.', '没有填写编号，未添加任何音箱。'),
    )
  },
})
</script>

<template>
  <WhenLoaded v-slot="{ data }" :load="accounts">
    <div class="stack">
      <AccountRow :merchant-id vendor="tjbrhk" :accounts="data.items" />
      <FormView
        v-if="data.items.some(({ driver }) => driver === 'tjbrhk')"
        :form
        :label="t('Add', '添加')"
        @done="$emit('done')"
        @cancel="$emit('done')"
      />
    </div>
  </WhenLoaded>
</template>
