<script setup lang="ts">
import { computed, ref } from 'vue'

import { readAmount } from '@/core/amounts'
import { api } from '@/core/api'
import { addressLine, dotted, lasting, when } from '@/core/format'
import { named, t } from '@/core/language'
import { useLoad } from '@/core/load'
import { goBack } from '@/core/navigation'
import { lengthChoices } from '@/core/options'
import JobBrief from '@/home-services/JobBrief.vue'
import JobClaim from '@/home-services/JobClaim.vue'
import { EXTRA_STATES, ratingOf } from '@/home-services/services'
import { WORK_STATES } from '@/home-services/workStates'
import { copy } from '@/privacy/gate'
import { yuan } from '@shared/money'
import type { Schemas } from '@shared/routes'

const props = defineProps<{ orderId: string }>()

const which = computed(() => ({ order_id: props.orderId }))
const load = useLoad(() => api.get('/api/job/detail', which.value), { every: 10 })
const job = computed(() => load.data)
const code = ref('')
const extra = ref<{ name: string; price: string; minutes: number }>()
const price = computed(() => readAmount(extra.value?.price, job.value?.extras_left_fen))
const title = computed(() => {
  if (!job.value) return ''
  const { category, assignment, time_zone } = job.value
  return dotted(named(category), assignment && when(assignment.due_at, time_zone))
})

const call = ({ phone }: Schemas['Address']) => uni.makePhoneCall({ phoneNumber: phone })

async function propose({ name, minutes }: NonNullable<typeof extra.value>, price_fen: number) {
  await api.post('/api/job/propose-extra', { ...which.value, name, minutes, price_fen })
  extra.value = undefined
}

async function handBack() {
  await api.post('/api/job/decline', which.value)
  goBack()
}
</script>

<template>
  <UiScreen :title="t('Job', '服务订单')" :load="load">
    <template v-if="job">
      <view class="hero">
        <view class="line">
          <view class="grow">
            <view class="title">{{ named(job.category) }}</view>
            <view class="muted">
              {{
                dotted(
                  job.assignment && when(job.assignment.due_at, job.time_zone),
                  lasting(job.minutes),
                  ratingOf(job.stars),
                )
              }}
            </view>
          </view>
          <UiTag :words="WORK_STATES[job.state]" />
        </view>
        <view>
          <view class="muted">{{ t('Your pay', '您的收入') }}</view>
          <view class="figure">{{ yuan(job.pay_fen) }}</view>
          <view v-if="job.pay_from_merchant_fen" class="muted">
            {{
              t(
                `The merchant pays you ${yuan(job.pay_from_merchant_fen)} of it directly, so that is on no statement.`,
                `其中 ${yuan(job.pay_from_merchant_fen)} 由商家直接支付，不计入结算单。`,
              )
            }}
          </view>
        </view>
      </view>
      <template v-if="job.brief">
        <JobBrief :brief="job.brief" :category-id="job.category_id" :items="job.items" />
        <view class="pair">
          <UiButton small :label="t('Call the customer', '联系客户')" @press="call(job.brief.address)" />
          <UiButton
            small
            :label="t('Copy the address', '复制地址')"
            :act="() => copy(addressLine(job!.brief!.address))"
          />
        </view>
      </template>
      <view v-if="job.state === 'taken'" class="card">
        <UiField
          v-model="code"
          type="number"
          :label="t('The customer’s arrival code', '客户的到达码')"
          :most="8"
        />
        <UiButton
          kind="primary"
          :label="t('I have arrived', '确认到达')"
          :disabled="!code"
          :act="() => api.post('/api/job/arrive', { ...which, code })"
        />
      </view>
      <view v-if="job.extras.length > 0" class="card">
        <UiRow
          v-for="(added, index) in job.extras"
          :key="index"
          :title="added.name"
          :value="yuan(added.price_fen)"
        >
          <UiTag :words="EXTRA_STATES[added.state]" />
        </UiRow>
      </view>
      <view v-if="job.claim" class="card">
        <JobClaim :claim="job.claim" :claimed-fen="job.claimed_fen ?? 0" />
      </view>
      <UiButton
        v-if="job.state === 'taken'"
        small
        kind="danger"
        :label="t('Hand the job back', '退回订单')"
        :about="title"
        :confirm="
          t(
            'It lowers your acceptance rate, and you cannot take this job again.',
            '退回会降低接单率，且无法再接此单。',
          )
        "
        :act="handBack"
      />
      <view v-if="job.state === 'serving'" class="dock">
        <UiButton
          v-if="job.extras_left_fen > 0"
          :label="t('Propose an extra', '申请增项')"
          @press="extra = { name: '', price: '', minutes: 0 }"
        />
        <UiButton
          kind="primary"
          :label="t('Finish', '完成服务')"
          :about="title"
          :confirm="t('The customer is asked to accept the work.', '将通知客户验收。')"
          :act="() => api.post('/api/job/finish', which)"
        />
      </view>
      <UiSheet v-if="extra" :title="t('Propose an extra', '申请增项')" @close="extra = undefined">
        <UiField v-model="extra.name" :label="t('What', '项目')" />
        <UiField
          v-model="extra.price"
          type="digit"
          :problem="price.problem"
          :label="t('Price in yuan', '价格（元）')"
        />
        <UiChoices
          v-model="extra.minutes"
          :label="t('More time', '增加时长')"
          :choices="lengthChoices([0, 30, 60, 120])"
        />
        <UiButton
          kind="primary"
          :label="t('Send', '提交')"
          :disabled="!extra.name.trim() || !price.fen"
          :act="() => propose(extra!, price.fen!)"
        />
      </UiSheet>
    </template>
  </UiScreen>
</template>
