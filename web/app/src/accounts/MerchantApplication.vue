<script setup lang="ts">
import { computed } from 'vue'

import { isPhone } from '@/accounts/phone'
import ReviewNotice from '@/accounts/ReviewNotice.vue'
import { api } from '@/core/api'
import { useDraft } from '@/core/draft'
import { t } from '@/core/language'
import { useLoad } from '@/core/load'
import { nullIfMissing } from '@shared/api'

const application = useLoad(() => api.get('/api/merchant/application', {}).catch(nullIfMissing))
const { form } = useDraft(
  { name: '', licence_number: '', contact_name: '', contact_phone: '', about: '' },
  () => {
    if (!application.data) return undefined
    const { name, licence_number, contact_name, contact_phone, about } = application.data
    return { fields: { name, licence_number, contact_name, contact_phone, about: about ?? '' } }
  },
)
const isComplete = computed(
  () => form.name && form.licence_number && form.contact_name && isPhone(form.contact_phone),
)
</script>

<template>
  <view class="stack">
    <UiState :load="application" />
    <view v-if="application.data" class="card">
      <view class="strong">{{ application.data.name }}</view>
      <ReviewNotice :review="application.data.review" />
      <UiButton
        v-if="application.data.merchant_id"
        kind="primary"
        :label="t('Set a console password', '设置管理后台密码')"
        to="console-password"
      />
    </view>
    <view v-if="application.data !== undefined && !application.data?.merchant_id" class="card">
      <UiField v-model="form.name" field="name" :label="t('Business name', '商户名称')" />
      <UiField
        v-model="form.licence_number"
        field="licence_number"
        :most="18"
        :label="t('Unified social credit code', '统一社会信用代码')"
      />
      <view class="pair">
        <UiField v-model="form.contact_name" field="contact_name" :label="t('Contact', '联系人')" />
        <UiField
          v-model="form.contact_phone"
          field="contact_phone"
          type="number"
          :most="11"
          :label="t('Mobile number', '手机号')"
        />
      </view>
      <UiField
        v-model="form.about"
        long
        :label="t('What you offer', '经营内容')"
        :hint="t('Optional', '选填')"
      />
      <UiButton
        kind="primary"
        :label="t('Apply', '提交申请')"
        :disabled="!isComplete"
        :act="() => api.post('/api/merchant/apply', { ...form, about: form.about || null })"
      />
    </view>
  </view>
</template>
