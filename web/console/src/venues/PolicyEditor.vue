<script setup lang="ts">
import type { Schemas } from '@shared/routes'

import { withConfirmation } from '@/core/acts'
import { api } from '@/core/api'
import { t } from '@/core/language'
import { useLoad } from '@/core/load'
import { withChanges } from '@/forms/defaults'
import { defineForm } from '@/forms/form'
import FormView from '@/forms/FormView.vue'
import ToolBar from '@/parts/ToolBar.vue'
import WhenLoaded from '@/parts/WhenLoaded.vue'

import { departuresFrom, type Policy, policyField } from './policy'

/** With a resource, its own changes to the venue's policy. */
const { venueId, resourceId } = defineProps<{ venueId: string; resourceId?: string }>()

interface Policies {
  base: Policy
  policy: Policy
  revision: string
}

const policies = useLoad(async (): Promise<Policies> => {
  const [venue, presets, resources] = await Promise.all([
    api.get('/api/admin/venue/detail', { venue_id: venueId }),
    api.get('/api/admin/venue/presets', {}),
    resourceId ? api.all('/api/admin/resource/list', { venue_id: venueId }) : [],
  ])
  const venuePolicy = withChanges(presets[venue.preset], venue.policy)
  const resource = resources.find(({ resource_id }) => resource_id === resourceId)
  if (!resource) return { base: presets[venue.preset], policy: venuePolicy, revision: venue.revision }
  const base = resource.preset ? presets[resource.preset] : venuePolicy
  return { base, policy: withChanges(base, resource.policy), revision: resource.revision }
})

function save(policy: Schemas['PolicyChanges'] | null, revision?: string) {
  return resourceId
    ? api.post('/api/admin/resource/update', { resource_id: resourceId, policy, revision })
    : api.post('/api/admin/venue/update', { venue_id: venueId, policy, revision })
}

const reset = ({ revision }: Policies) =>
  withConfirmation(
    t('Back to the defaults', '恢复默认'),
    t('All changes to this policy are undone.', '将撤销对本规则的所有修改。'),
    () => save(null, revision),
  )

function formFor({ base, ...initial }: Policies) {
  return defineForm({
    fields: { policy: policyField() },
    initial,
    submit: (_, { policy = {}, revision }) => save(departuresFrom(base, policy), revision),
  })
}
</script>

<template>
  <div class="stack">
    <ToolBar :acts="[policies.data && reset(policies.data)]">
      <p class="note">
        {{ t('Orders that exist keep the terms that they were sold on.', '修改不影响已有订单。') }}
      </p>
    </ToolBar>
    <WhenLoaded v-slot="{ data }" :load="policies">
      <FormView :form="formFor(data)" :label="t('Save policy', '保存规则')" warns-on-leaving />
    </WhenLoaded>
  </div>
</template>
