<script setup lang="ts">
import type { Schemas } from '@shared/routes'
import { ref } from 'vue'

import { withConfirmation } from '@/core/acts'
import { api } from '@/core/api'
import { t } from '@/core/language'
import { useLoad } from '@/core/load'
import { withChanges } from '@/forms/defaults'
import { defineForm } from '@/forms/form'
import FormView from '@/forms/FormView.vue'
import ToolBar from '@/parts/ToolBar.vue'
import WhenLoaded from '@/parts/WhenLoaded.vue'

import { changesFrom, type Policy, policyField } from './policy'

/** With a resource, its own changes to the venue's policy. */
const { venueId, resource } = defineProps<{ venueId: string; resource?: Schemas['Resource'] }>()
const wasReset = ref(0)

const policies = useLoad(async () => {
  const [venue, presets] = await Promise.all([
    api.get('/api/admin/venue/detail', { venue_id: venueId }),
    api.get('/api/admin/venue/presets', {}),
  ])
  const venuePolicy = withChanges(presets[venue.preset], venue.policy)
  if (!resource) return { base: presets[venue.preset], current: venuePolicy }
  const base = resource.preset ? presets[resource.preset] : venuePolicy
  return { base, current: withChanges(base, resource.policy) }
})

function save(policy: Schemas['PolicyChanges']) {
  return resource
    ? api.post('/api/admin/resource/update', { resource_id: resource.resource_id, policy })
    : api.post('/api/admin/venue/update', { venue_id: venueId, policy })
}

const reset = withConfirmation(
  t('Back to the defaults', '恢复默认'),
  t('All changes to this policy are undone.', '将撤销对本规则的所有修改。'),
  () => save({}).then(() => wasReset.value++),
)

function formFor({ base, current }: { base: Policy; current: Policy }) {
  return defineForm({
    fields: { policy: policyField() },
    initial: { policy: wasReset.value ? base : current },
    submit: ({ policy }) => save(changesFrom(base, policy)),
  })
}
</script>

<template>
  <div class="stack">
    <ToolBar :acts="[reset]">
      <p class="note">
        {{ t('Orders that exist keep the terms that they were sold on.', '修改不影响已有订单。') }}
      </p>
    </ToolBar>
    <WhenLoaded v-slot="{ data }" :load="policies">
      <FormView :key="wasReset" :form="formFor(data)" :label="t('Save policy', '保存规则')" />
    </WhenLoaded>
  </div>
</template>
