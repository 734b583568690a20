<script setup lang="ts">
import { computed, reactive, ref, watch } from 'vue'

import { readAmount } from '@/core/amounts'
import { api } from '@/core/api'
import { timeLeft } from '@/core/clock'
import { dotted, lasting, period, when } from '@/core/format'
import { t } from '@/core/language'
import { useLoad } from '@/core/load'
import JobBrief from '@/home-services/JobBrief.vue'
import JobClaim from '@/home-services/JobClaim.vue'
import { EXTRA_STATES, ratingOf } from '@/home-services/services'
import SlotPicker from '@/home-services/SlotPicker.vue'
import NotifyButton from '@/messaging/NotifyButton.vue'
import { allows, nameOf, type Order } from '@/orders/orders'
import { yuan } from '@shared/money'
import type { Schemas } from '@shared/routes'
import { timeOf } from '@shared/time'

const props = defineProps<{ order: Order; job: Schemas['Job'] }>()

const order_id = props.order.order_id
const progress = useLoad(() => api.get('/api/job/progress', { order_id }))
watch(() => `${props.order.state} ${props.job.assignment?.worker_id}`, progress.reload)

const stars = ref(5)
const newSlot = ref<Schemas['SlotView']>()
const wantsNewSlot = ref(false)
const isPickingSlot = computed(() => wantsNewSlot.value || props.order.state === 'displaced')
const claim = reactive({ isOpen: false, amount: '', reason: '' })
const claimed = computed(() => readAmount(claim.amount, progress.data?.claimable_fen ?? 0))
const STARS = [1, 2, 3, 4, 5].map((value) => ({ value, label: `${value} ★` }))

const call = (phoneNumber: string) => uni.makePhoneCall({ phoneNumber })

async function reschedule({ start, plan_version }: Schemas['SlotView']) {
  await api.post('/api/job/reschedule', { order_id, start, plan_version })
  wantsNewSlot.value = false
}

async function sendClaim(amount_fen: number) {
  await api.post('/api/job/claim', { order_id, amount_fen, reason: claim.reason })
  claim.isOpen = false
}
</script>

<template>
  <view class="stack">
    <view v-if="job.gives_up_at" class="notice tone-primary">
      {{
        t(
          `If nobody takes it by ${timeOf(job.gives_up_at, job.time_zone)}, you are refunded in full.`,
          `${timeOf(job.gives_up_at, job.time_zone)} 前无人接单将全额退款。`,
        )
      }}
    </view>
    <view v-if="job.cancelling && allows(order, 'undo_cancel')" class="card">
      <view>
        {{
          t(
            `It will be cancelled in ${timeLeft(job.cancelling.until)}, for a fee of ${yuan(job.cancelling.fee_fen)}.`,
            `将在 ${timeLeft(job.cancelling.until)} 后取消，取消费 ${yuan(job.cancelling.fee_fen)}。`,
          )
        }}
      </view>
      <UiButton
        :label="t('Keep the booking', '撤销取消')"
        :act="() => api.post('/api/job/undo-cancel', { order_id })"
      />
    </view>
    <UiButton
      v-if="allows(order, 'reschedule') && !isPickingSlot"
      small
      :label="t('Reschedule', '改期')"
      @press="wantsNewSlot = true"
    />
    <view v-if="job.slot && allows(order, 'reschedule') && isPickingSlot" class="card">
      <view v-if="order.state !== 'displaced'">
        {{ t('The price stays the same, but the worker may change.', '改期后价格不变，服务师傅可能更换。') }}
      </view>
      <view v-else>
        {{
          t(
            'The merchant has changed their hours. Pick a new time, or cancel free.',
            '商家调整了时间，请改期或免费取消。',
          )
        }}
      </view>
      <SlotPicker v-model="newSlot" :plan-id="job.slot.plan_id" :zone="job.time_zone" />
      <UiButton
        kind="primary"
        :label="t('Move the booking', '确认改期')"
        :disabled="!newSlot"
        :act="() => reschedule(newSlot!)"
      />
    </view>
    <view class="card">
      <UiRow
        v-if="progress.data?.worker"
        icon="me"
        :title="progress.data.worker.name ?? t('Your worker', '服务师傅')"
        :note="ratingOf(progress.data.worker.rating)"
      >
        <UiButton
          v-if="progress.data.worker.phone"
          small
          :label="t('Call', '打电话')"
          @press="call(progress.data.worker.phone)"
        />
      </UiRow>
      <view v-if="progress.data?.arrival_code" class="notice tone-primary centred">
        {{ t('Give this code to the worker at your door', '师傅上门时请出示此码') }}
        <view class="figure" role="group" :aria-label="t('Arrival code', '到达码')">
          {{ progress.data.arrival_code }}
        </view>
      </view>
      <UiFact
        :label="t('When', '时间')"
        :value="
          job.slot
            ? period(job.slot.time, job.time_zone)
            : job.assignment
              ? when(job.assignment.due_at, job.time_zone)
              : t('As soon as possible', '尽快上门')
        "
      />
      <UiFact :label="t('Price', '价格')" :value="dotted(yuan(job.price_fen), lasting(job.minutes))" />
      <UiFact v-if="job.stars" :label="t('Your rating', '您的评分')" :value="'★'.repeat(job.stars)" />
      <UiFact
        v-if="job.no_show_at"
        :label="t('Refunded if nobody has come by', '届时未上门将全额退款')"
        :value="when(job.no_show_at, job.time_zone)"
      />
      <JobClaim v-if="job.claim" :claim="job.claim" :claimed-fen="job.claimed_fen ?? 0" />
      <UiButton
        v-if="allows(order, 'redispatch')"
        :label="t('They are late: find another worker', '师傅迟到，重新派单')"
        :about="nameOf(order)"
        :confirm="t('This worker loses the job, and another is sought.', '将取消当前师傅，并重新寻找师傅。')"
        :act="() => api.post('/api/job/redispatch', { order_id })"
      />
      <UiRow
        v-for="(extra, index) in job.extras"
        :key="index"
        :title="extra.name"
        :note="t('Extra work', '增项')"
        :value="yuan(extra.price_fen)"
      >
        <UiButton
          v-if="extra.state === 'proposed'"
          small
          kind="danger"
          :label="t('Decline', '拒绝')"
          :act="() => api.post('/api/job/decline-extra', { order_id })"
        />
        <UiTag v-else :words="EXTRA_STATES[extra.state]" />
      </UiRow>
    </view>
    <view v-if="allows(order, 'rate')" class="card">
      <UiChoices v-model="stars" :label="t('How was the work?', '服务如何？')" :choices="STARS" />
      <UiButton
        kind="primary"
        :label="allows(order, 'accept') ? t('Accept and rate', '验收并评价') : t('Rate', '评价')"
        :act="() => api.post('/api/job/accept', { order_id, stars })"
      />
    </view>
    <UiState :load="progress" />
    <JobBrief
      v-if="progress.data"
      :brief="progress.data.brief"
      :category-id="job.category_id"
      :items="job.items"
    />
    <UiButton
      v-if="progress.data?.claimable_fen"
      small
      :label="t('Ask for money back', '申请退款')"
      @press="claim.isOpen = true"
    />
    <NotifyButton v-if="!order.is_over" :templates="['job_taken', 'extra_proposed', 'job_displaced']" />
    <UiSheet v-if="claim.isOpen" :title="t('Ask for money back', '申请退款')" @close="claim.isOpen = false">
      <UiField
        v-model="claim.amount"
        type="digit"
        :problem="claimed.problem"
        :label="t('Amount in yuan', '金额（元）')"
      />
      <UiField v-model="claim.reason" long :label="t('What went wrong', '原因')" />
      <UiButton
        kind="primary"
        :label="t('Send', '提交')"
        :disabled="!claimed.fen || !claim.reason.trim()"
        :about="nameOf(order)"
        :confirm="t('A job can be claimed for only once.', '每个订单只能申请一次退款。')"
        :act="() => sendClaim(claimed.fen!)"
      />
    </UiSheet>
  </view>
</template>
