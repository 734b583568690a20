<script setup lang="ts">
import { computed, reactive, ref } from 'vue'

import { api } from '@/core/api'
import { percent } from '@/core/format'
import { named, t } from '@/core/language'
import { useLoad } from '@/core/load'
import { showOrder } from '@/core/navigation'
import { choicesOf, lengthChoices } from '@/core/options'
import { userId } from '@/core/session'
import AddressPicker from '@/home-services/AddressPicker.vue'
import { answersOf, choicesFor, type Typed } from '@/home-services/answers'
import BookAhead from '@/home-services/BookAhead.vue'
import { priceOf } from '@/home-services/services'
import { remember } from '@/loyalty/browsing'
import { placeOrder } from '@/orders/placing'
import { yuan } from '@shared/money'
import type { Body, Schemas } from '@shared/routes'

const props = defineProps<{ categoryId: string }>()

const form = reactive({
  timing: 'now' as 'now' | 'later',
  minutes: 0,
  note: '',
  typed: {} as Typed,
  counts: {} as Record<string, number>,
})
const address = ref<Schemas['Address']>()
const pickup = ref<Schemas['Address']>()
const booking = ref<Pick<Body<'/api/job/book'>, 'plan_id' | 'plan_version' | 'start'>>()

const load = useLoad(async () => {
  const category = props.categoryId
  const service = (await api.all('/api/service/categories', {})).find(
    ({ category_id }) => category_id === category,
  )
  if (!service) throw new Error(t('This service is not on sale.', '该服务已下架。'))
  form.minutes ||= service.minutes
  return service
})
const service = computed(() => load.data)
const items = computed(() => Object.fromEntries(Object.entries(form.counts).filter(([, count]) => count > 0)))

/** The first thing that is still needed, as the button's label. */
const missing = computed(() => {
  const by = service.value?.pricing.by
  const blank = service.value?.form.find(({ key, required }) => required && !form.typed[key]?.trim())
  if (!address.value) return t('Choose an address', '请选择地址')
  if (by === 'distance' && !pickup.value) return t('Choose where to pick up', '请选择取件地址')
  if (pickup.value?.address_id === address.value.address_id)
    return t('Choose two different addresses', '取件和送达地址不能相同')
  if (by === 'item' && Object.keys(items.value).length === 0) return t('Choose an item', '请选择项目')
  if (blank) return t(`Fill in: ${blank.label.en}`, `请填写：${blank.label.zh}`)
  return form.timing === 'later' && !booking.value ? t('Choose a time', '请选择时间') : null
})

async function order({ form: fields, pricing }: Schemas['Service']) {
  const brief = {
    address_id: address.value?.address_id,
    pickup_address_id: pickup.value?.address_id,
    answers: answersOf(fields, form.typed),
    items: items.value,
    note: form.note.trim() || null,
  }
  const minutes = pricing.by === 'hour' ? form.minutes : null
  showOrder(
    await (form.timing === 'later' && booking.value
      ? placeOrder('/api/job/book', { ...brief, ...booking.value })
      : placeOrder('/api/job/create', { ...brief, category: props.categoryId, minutes })),
  )
}

remember({ of: 'service', category: props.categoryId })
</script>

<template>
  <UiScreen :title="t('Order a service', '预约服务')" :load="load">
    <template v-if="service">
      <view class="hero">
        <view>
          <view class="title">{{ named(service.name) }}</view>
          <view class="muted">{{ priceOf(service.pricing) }}</view>
        </view>
      </view>
      <view class="card">
        <AddressPicker
          v-if="service.pricing.by === 'distance'"
          v-model="pickup"
          starts-empty
          :label="t('Pick up from', '取件地址')"
        />
        <AddressPicker v-model="address" :label="t('Address', '服务地址')" />
      </view>
      <view class="card">
        <UiChoices
          v-model="form.timing"
          :label="t('When', '上门时间')"
          :choices="choicesOf({ now: ['Now', '立即上门'], later: ['Book ahead', '预约时间'] })"
        />
        <BookAhead
          v-if="form.timing === 'later' && address"
          :category="categoryId"
          :position="address.position"
          @change="booking = $event"
        />
        <UiChoices
          v-if="form.timing === 'now' && service.pricing.by === 'hour'"
          v-model="form.minutes"
          :label="t('How long', '时长')"
          :choices="lengthChoices([service.minutes, 120, 180, 240])"
        />
      </view>
      <view class="card">
        <template v-if="service.pricing.by === 'item'">
          <UiRow
            v-for="item in service.pricing.items"
            :key="item.item_id"
            :title="named(item.name)"
            :note="yuan(item.price_fen)"
          >
            <UiStepper v-model="form.counts[item.item_id]" :label="named(item.name)" :most="20" />
          </UiRow>
        </template>
        <view v-for="field in service.form" :key="field.key">
          <UiField
            v-if="field.kind === 'text' || field.kind === 'number'"
            v-model="form.typed[field.key]"
            :type="field.kind"
            :label="named(field.label)"
            :hint="field.required ? '' : t('Optional', '选填')"
            :most="200"
          />
          <UiChoices
            v-else
            v-model="form.typed[field.key]"
            :label="named(field.label)"
            :choices="choicesFor(field)"
          />
        </view>
        <UiField v-model="form.note" long :label="t('Note', '备注')" :hint="t('Optional', '选填')" />
      </view>
      <view class="muted">
        {{
          t(
            `If no worker is found, you are refunded in full. Cancelling late costs ${percent(service.cancel_fee_rate)}.`,
            `无人接单将全额退款。临时取消收取 ${percent(service.cancel_fee_rate)} 取消费。`,
          )
        }}
      </view>
      <view class="dock">
        <UiButton v-if="!userId" kind="primary" :label="t('Sign in to order', '登录后下单')" to="sign-in" />
        <UiButton
          v-else
          kind="primary"
          :label="missing ?? t('Order', '下单')"
          :disabled="!!missing"
          :act="() => order(service!)"
        />
      </view>
    </template>
  </UiScreen>
</template>
