<script setup lang="ts">
import { computed, reactive, watch } from 'vue'

import { api } from '@/core/api'
import { named, t } from '@/core/language'
import { useLoad } from '@/core/load'
import { nullIfMissing } from '@shared/api'
import { VERDICTS } from '@shared/words'

const load = useLoad(async () => {
  const [profile, merchants, services] = await Promise.all([
    api.get('/api/worker/profile', {}).catch(nullIfMissing),
    api.all('/api/merchant/list', {}),
    api.all('/api/service/categories', {}),
  ])
  return { engagements: profile?.engagements ?? [], merchants, services }
})
const form = reactive({ merchant_id: '', skills: [] as string[], about: '' })

const merchants = computed(() =>
  (load.data?.merchants ?? []).map(({ merchant_id, name }) => ({ value: merchant_id, label: name })),
)
const nameOf = (id: string) =>
  merchants.value.find(({ value }) => value === id)?.label ?? t('Merchant', '商家')

// Applying again replaces the earlier application, so the form starts from it.
watch(
  () => form.merchant_id,
  (id) => {
    const earlier = load.data?.engagements.find(({ merchant_id }) => merchant_id === id)
    if (earlier) Object.assign(form, { skills: earlier.skills, about: earlier.about ?? '' })
  },
)

function toggle(skill: string) {
  form.skills = form.skills.includes(skill)
    ? form.skills.filter((other) => other !== skill)
    : [...form.skills, skill]
}
</script>

<template>
  <view class="stack">
    <UiState :load="load" />
    <template v-if="load.data">
      <view v-if="load.data.engagements.length > 0" class="card">
        <UiRow
          v-for="{ merchant_id, review } in load.data.engagements"
          :key="merchant_id"
          :title="nameOf(merchant_id)"
          :note="review.note"
        >
          <UiTag :words="VERDICTS[review.verdict]" />
        </UiRow>
      </view>
      <view class="card">
        <UiChoices v-model="form.merchant_id" :label="t('Work for', '选择商家')" :choices="merchants" />
        <view class="muted">{{ t('What you can do', '擅长的服务') }}</view>
        <view class="wrap">
          <view
            v-for="service in load.data.services"
            :key="service.category_id"
            class="button small"
            :class="{ primary: form.skills.includes(service.category_id) }"
            role="checkbox"
            tabindex="0"
            :aria-checked="form.skills.includes(service.category_id)"
            @click="toggle(service.category_id)"
          >
            {{ named(service.name) }}
          </view>
        </view>
        <UiField
          v-model="form.about"
          long
          :label="t('Your experience', '从业经历')"
          :hint="t('Optional', '选填')"
        />
        <UiButton
          kind="primary"
          :label="t('Apply', '提交申请')"
          :disabled="!form.merchant_id || form.skills.length === 0"
          :act="() => api.post('/api/worker/apply', { ...form, about: form.about || null })"
        />
      </view>
    </template>
  </view>
</template>
