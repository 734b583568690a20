<script setup lang="ts">
import { computed, ref } from 'vue'

import MerchantApplication from '@/accounts/MerchantApplication.vue'
import { runs } from '@/brand/businesses'
import { api } from '@/core/api'
import { t } from '@/core/language'
import { startOver } from '@/core/navigation'
import { choicesOf } from '@/core/options'
import WorkerApplication from '@/home-services/WorkerApplication.vue'

const roles = computed(() =>
  choicesOf({
    worker: ['Worker', '成为师傅'],
    merchant: ['Merchant', '商家入驻'],
    staff: ['Venue staff', '门店员工'],
  }).filter(({ value }) => value !== 'worker' || runs('services')),
)
const chosen = ref('')
const role = computed(() => chosen.value || roles.value[0]!.value)
const invitation = ref('')

async function accept() {
  await api.post('/api/admin/auth/accept', { invitation: invitation.value.trim() })
  startOver('me')
}
</script>

<template>
  <UiScreen :title="t('Work or sell with us', '入驻与合作')">
    <UiChoices :model-value="role" :choices="roles" @update:model-value="chosen = $event" />
    <WorkerApplication v-if="role === 'worker'" />
    <MerchantApplication v-else-if="role === 'merchant'" />
    <view v-else class="card">
      <UiField
        v-model="invitation"
        long
        :label="t('The invitation that your manager gave you', '店长发给您的邀请码')"
      />
      <UiButton
        kind="primary"
        :label="t('Accept', '接受邀请')"
        :disabled="!invitation.trim()"
        :act="accept"
      />
    </view>
  </UiScreen>
</template>
