<script setup lang="ts">
import { computed, reactive } from 'vue'

import { api } from '@/core/api'
import { dayOf, dotted, lasting, sentences, when } from '@/core/format'
import { t } from '@/core/language'
import { useLoad } from '@/core/load'
import { goBack, showOrder } from '@/core/navigation'
import { comingDays, dayChoices, lengthChoices } from '@/core/options'
import { placeOrder } from '@/orders/placing'
import PackageList from '@/packages/PackageList.vue'
import { startOf } from '@/packages/packages'
import { useVenuePhotos } from '@/venues/photos'
import { lengthsUnder } from '@/venues/venues'
import { yuan } from '@shared/money'
import type { Schemas } from '@shared/routes'
import { dateOf, DEFAULT_ZONE, millis, timeOf } from '@shared/time'

/** With `room`, only that room's times are shown at first. `moving` is an order to reschedule. */
const props = defineProps<{
  venue: string
  room?: string
  day?: string
  at?: string
  length?: string
  moving?: string
}>()

/** In place of a start on the grid. */
const NOW = -1

const chosen = reactive({
  date: '',
  minutes: Number(props.length ?? 0),
  people: 1,
  room: props.room ?? '',
  start: props.at === 'now' ? NOW : Number(props.at ?? 0),
})

const place = useLoad(async () => {
  const venue = await api.get('/api/venue/detail', { venue_id: props.venue })
  const lengths = lengthsUnder(venue.policy, [60, 120, 180, 240, 360]).map(({ value }) => value)
  chosen.date ||= dateOf(Number(props.day ?? props.at) || api.now(), venue.time_zone)
  chosen.minutes ||=
    lengths.find((minutes) => minutes >= venue.policy.default_minutes) ?? venue.policy.min_minutes
  return { ...venue, lengths, dates: comingDays(venue.time_zone, Math.min(30, venue.policy.days_ahead + 1)) }
})
const ownRoom = useLoad(async () =>
  props.room ? api.get('/api/table/detail', { resource_id: props.room }) : null,
)
const photos = useVenuePhotos(() => props.venue)
const zone = computed(() => place.data?.time_zone ?? DEFAULT_ZONE)
const search = computed(() => ({
  venue_id: props.venue,
  minutes: chosen.minutes,
  party_size: chosen.people,
  order_id: props.moving,
}))

const starts = useLoad(
  async () => {
    if (!chosen.date) return undefined
    const [day] = await api.all('/api/reservation/calendar', {
      ...search.value,
      resource_id: chosen.room,
      date: chosen.date,
      days: 1,
    })
    return day?.slots ?? []
  },
  { every: 30 },
)

const whyNot = (isOpen: boolean) => (isOpen ? t('Taken', '已满') : t('Closed', '休息'))
const startChoices = computed(() =>
  (starts.data ?? []).map(({ start, free, is_open }) => ({
    value: millis(start),
    label: timeOf(start, zone.value),
    note: free === 0 ? whyNot(is_open) : chosen.room ? '' : t(`${free} free`, `余 ${free}`),
    disabled: free === 0,
  })),
)

const stay = computed(() => ({
  start: chosen.start === NOW ? undefined : new Date(chosen.start).toISOString(),
  minutes: chosen.minutes,
}))
const offers = useLoad(async () => {
  const { start, date, room } = chosen
  const free =
    start && date ? await api.all('/api/reservation/search', { ...search.value, ...stay.value }) : []
  return free.filter(({ resource_id }) => !room || resource_id === room)
})

const packages = useLoad(async () => {
  const { start, date } = chosen
  return start && date && !props.moving ? api.all('/api/package/list', { venue_id: props.venue, date }) : []
})

/** A package's price is a cap, so a shorter stay can cost as much as the whole package. */
function longerForSamePrice({ resource_id, price_fen }: Schemas['Offer']): string {
  const [longest] = (packages.data ?? [])
    .flatMap(({ rooms }) => rooms)
    .filter((room) => room.resource_id === resource_id && room.price_fen === price_fen)
    .flatMap(({ stays }) => stays)
    .filter((stay) => startOf(stay) === chosen.start && stay.minutes > chosen.minutes)
    .sort((a, b) => b.minutes - a.minutes)
  if (!longest) return ''
  const end = timeOf(millis(longest.start) + longest.minutes * 60_000, zone.value)
  return t(`the same price runs to ${end}: see Packages`, `同价可用到 ${end}，请在「优惠套餐」中预订`)
}

function describe(offer: Schemas['Offer']): string {
  return dotted(
    t(`Up to ${offer.capacity}`, `最多 ${offer.capacity} 人`),
    offer.resource_type,
    offer.deposit_fen > 0 && t(`deposit ${yuan(offer.deposit_fen)}`, `押金 ${yuan(offer.deposit_fen)}`),
    longerForSamePrice(offer),
  )
}

async function reserve({ resource_id }: Schemas['Offer']) {
  const order = await placeOrder('/api/reservation/create', { resource_id, ...stay.value })
  chosen.start = 0
  showOrder(order)
}

const change = ({ resource_id }: Schemas['Offer']) => ({
  order_id: props.moving!,
  resource_id,
  start: stay.value.start!,
  minutes: chosen.minutes,
})

function priceChange({ due_fen, refund_fen }: Schemas['ReschedulePreview']): string {
  if (due_fen > 0)
    return t(
      `It costs ${yuan(due_fen)} more. You keep your old booking until that is paid.`,
      `需补差价 ${yuan(due_fen)}，支付前原预订保持不变。`,
    )
  return refund_fen > 0
    ? t(`${yuan(refund_fen)} is refunded.`, `将退还差价 ${yuan(refund_fen)}。`)
    : t('The price is the same.', '价格不变。')
}

function cardChange({ card_minutes, card_minutes_before }: Schemas['ReschedulePreview']): string {
  const [used, returned] = [lasting(card_minutes), lasting(card_minutes_before - card_minutes)]
  return sentences(
    card_minutes > 0 && t(`Your card or voucher pays for ${used}.`, `卡券抵扣 ${used}。`),
    card_minutes < card_minutes_before &&
      t(`${returned} goes back to your card or voucher.`, `退回卡券 ${returned}。`),
  )
}

async function readChangeTerms(offer: Schemas['Offer']): Promise<string> {
  const preview = await api.get('/api/reservation/preview-reschedule', change(offer))
  return sentences(priceChange(preview), cardChange(preview))
}

async function reschedule(offer: Schemas['Offer']) {
  await api.post('/api/reservation/reschedule', change(offer))
  goBack()
}
</script>

<template>
  <UiScreen
    :title="moving ? t('Reschedule', '改期') : (place.data?.name ?? t('Reserve', '预订'))"
    :load="place"
  >
    <template v-if="place.data">
      <view class="card">
        <UiChoices
          v-if="ownRoom.data"
          v-model="chosen.room"
          :label="t('Room or table', '包厢或球桌')"
          :choices="[
            { value: ownRoom.data.resource_id, label: ownRoom.data.name },
            { value: '', label: t('Any', '不限') },
          ]"
        />
        <UiChoices
          v-model="chosen.date"
          layout="scroll"
          :label="t('Day', '日期')"
          :choices="dayChoices(place.data.dates)"
        />
        <UiChoices
          v-model="chosen.minutes"
          layout="scroll"
          :label="t('How long', '时长')"
          :choices="lengthChoices([...place.data.lengths, chosen.minutes])"
        />
        <UiRow :title="t('People', '人数')">
          <UiStepper v-model="chosen.people" :label="t('people', '人数')" :least="1" :most="50" />
        </UiRow>
      </view>
      <PackageList
        v-if="!moving"
        :venue-id="venue"
        :zone="zone"
        :date="chosen.date"
        :resource-id="chosen.room"
        :people="chosen.people"
      />
      <view class="card">
        <UiButton
          v-if="!moving && chosen.date === place.data.dates[0]"
          small
          :label="t('From now', '马上开始')"
          @press="chosen.start = NOW"
        />
        <UiChoices
          v-model="chosen.start"
          layout="grid"
          :label="dotted(t('Start', '开始时间'), dayOf(chosen.date))"
          :choices="startChoices"
        />
        <UiState :load="starts" :empty="t('No start is left on this day.', '当天已无可预订时段。')" />
      </view>
      <UiSheet
        v-if="chosen.start"
        :title="
          dotted(
            chosen.start === NOW ? t('From now', '马上开始') : when(chosen.start, zone),
            lasting(chosen.minutes),
          )
        "
        @close="chosen.start = 0"
      >
        <UiRow
          v-for="offer in offers.data"
          :key="offer.resource_id"
          :photo="photos.data?.by_resource[offer.resource_id]?.[0]"
          :title="offer.name"
          :note="describe(offer)"
          :value="yuan(offer.price_fen)"
        >
          <UiButton
            v-if="moving"
            small
            kind="primary"
            :label="t('Move here', '改到这里')"
            :about="dotted(offer.name, when(chosen.start, zone))"
            :confirm="() => readChangeTerms(offer)"
            :act="() => reschedule(offer)"
          />
          <UiButton v-else small kind="primary" :label="t('Reserve', '预订')" :act="() => reserve(offer)" />
        </UiRow>
        <UiState
          :load="offers"
          :empty="t('Nothing is free for that time. Please pick another.', '该时段没有空位，请另选时间。')"
        />
      </UiSheet>
    </template>
  </UiScreen>
</template>
