<script setup lang="ts">
import { yuan } from '@shared/money'
import { ORDER_STATES, RESOURCE_STATUSES } from '@shared/words'
import { computed } from 'vue'

import { dotted, period, when } from '@/core/format'
import { say, t } from '@/core/language'
import { maskedPhone, nameOrNone } from '@/core/names'
import { deviceHealth, deviceName, doorsOf } from '@/devices/devices'
import { visitActs } from '@/orders/acts'
import { amountDue } from '@/orders/columns'
import ActBar from '@/parts/ActBar.vue'
import { eachOnALine, orderLink, tag } from '@/parts/cells'
import FactList, { type Fact } from '@/parts/FactList.vue'
import { LIMITATIONS } from '@/words/devices'

import type { FloorPlace } from './floor'
import { placeActs } from './overrides'

const { place } = defineProps<{ place: FloorPlace }>()

const facts = computed((): Fact[] => [
  [t('Status', '状态'), tag(RESOURCE_STATUSES[place.status])],
  [t('Power on until', '通电至'), when(place.power_until)],
  ...place.devices.map((device): Fact => [deviceName(device), deviceHealth(device)]),
  [
    t('Cannot do', '硬件限制'),
    eachOnALine(place.limitations.map((limitation) => say(LIMITATIONS[limitation]))),
  ],
])

const visits = computed(() =>
  [
    { heading: t('Now', '当前'), stay: place.current },
    { heading: t('Next', '下一场'), stay: place.next },
  ].flatMap(({ heading, stay }) => {
    if (!stay?.order.visit) return []
    const { order, customer } = stay
    const facts: Fact[] = [
      [t('Order', '订单'), [orderLink(order.order_id), ' ', tag(ORDER_STATES[order.state])]],
      [t('Customer', '顾客'), dotted(nameOrNone(customer?.name), maskedPhone(customer?.phone_ending))],
      [t('Time', '时间'), period(stay.order.visit)],
      [t('Paid', '已付'), yuan(order.paid_fen)],
      [t('Due', '待付'), amountDue(order)],
      [t('Once that is paid, it ends', '支付后延至'), when(stay.order.visit.extended_to?.end)],
    ]
    return { heading, facts, acts: visitActs(order) }
  }),
)
</script>

<template>
  <div class="stack">
    <ActBar :acts="[...doorsOf(place), ...placeActs(place)]" />
    <FactList :facts />
    <section v-for="visit in visits" :key="visit.heading" class="card stack">
      <h3>{{ visit.heading }}</h3>
      <FactList :facts="visit.facts" />
      <ActBar :acts="visit.acts" />
    </section>
  </div>
</template>
