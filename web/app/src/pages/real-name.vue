<script setup lang="ts">
import { reactive } from 'vue'

import ReviewNotice from '@/accounts/ReviewNotice.vue'
import { api } from '@/core/api'
import { t } from '@/core/language'
import { useLoad } from '@/core/load'
import { openLink } from '@/privacy/gate'

const status = useLoad(() => api.get('/api/real-name/status', {}), { every: 30 })
const form = reactive({ name: '', id_number: '' })

async function send() {
  await api.post('/api/real-name/ask', form)
  Object.assign(form, { name: '', id_number: '' })
}
</script>

<template>
  <UiScreen :title="t('Real name', '实名认证')" :load="status">
    <template v-if="status.data">
      <view class="hero">
        <UiIcon name="verified" :size="36" />
        <view>
          {{
            t(
              'Games need a verified real name. Only the verdict is kept, and other players never see your name.',
              '参加球局需实名认证。平台只保留审核结果，其他球友看不到您的姓名。',
            )
          }}
        </view>
      </view>
      <ReviewNotice v-if="status.data.review" :review="status.data.review" />
      <view v-if="status.data.review?.verdict !== 'approved'" class="card">
        <UiButton
          v-if="status.data.verifier_url"
          :label="t('Verify online', '在线认证')"
          :act="() => openLink(status.data!.verifier_url!)"
        />
        <UiField v-model="form.name" field="name" :label="t('Full name', '姓名')" />
        <UiField
          v-model="form.id_number"
          field="id_number"
          :label="t('Identity card number', '身份证号')"
          :most="18"
        />
        <UiButton
          kind="primary"
          :label="t('Send for review', '提交审核')"
          :disabled="!form.name.trim() || form.id_number.length !== 18"
          :act="send"
        />
      </view>
    </template>
  </UiScreen>
</template>
