<script setup lang="ts">
import { computed } from 'vue'

import { dayOf, dotted, lasting, percent } from '@/core/format'
import { say, t } from '@/core/language'
import { limitsOf } from '@/venues/limits'
import type { ListedVenue } from '@/venues/venues'
import { yuan } from '@shared/money'
import type { ItemOf, Schemas } from '@shared/routes'
import { dateOf, DEFAULT_ZONE, millis } from '@shared/time'
import { ORDER_KINDS } from '@shared/words'

const props = defineProps<{
  coupon: ItemOf<'/api/coupon/list'> | Schemas['OwnCoupon']
  venues?: ListedVenue[]
}>()

const benefit = computed(() => {
  const { benefit } = props.coupon
  if (benefit.type === 'save') return t(`${yuan(benefit.amount_fen)} off`, `减 ${yuan(benefit.amount_fen)}`)
  const most = benefit.most_fen && t(`up to ${yuan(benefit.most_fen)}`, `最多减 ${yuan(benefit.most_fen)}`)
  if (benefit.type === 'free_minutes')
    return dotted(t(`${lasting(benefit.minutes)} free`, `免 ${lasting(benefit.minutes)}`), most)
  return dotted(t(`${percent(benefit.rate)} off`, `减 ${percent(benefit.rate)}`), most)
})

const terms = computed(() => {
  const { min_spend_fen, kinds, valid, limits, new_customers_only } = props.coupon
  const last = dayOf(dateOf(millis(valid.end) - 1, DEFAULT_ZONE))
  return dotted(
    benefit.value,
    min_spend_fen && t(`from ${yuan(min_spend_fen)}`, `满 ${yuan(min_spend_fen)} 可用`),
    ...kinds.map((kind) => say(ORDER_KINDS[kind])),
    limitsOf(limits, props.venues),
    new_customers_only && t('new customers only', '限新客'),
    t(`until ${last}`, `${last} 到期`),
  )
})
</script>

<template>
  <UiRow icon="coupon" :title="coupon.name" :note="terms"><slot /></UiRow>
</template>
