<script setup lang="ts">
import { computed, ref, watch } from 'vue'

import { runs } from '@/brand/businesses'
import { api } from '@/core/api'
import { dotted } from '@/core/format'
import { say, t } from '@/core/language'
import { useLoad } from '@/core/load'
import { goBack, goInstead } from '@/core/navigation'
import { allows, nameOf } from '@/orders/orders'
import { placeOrder } from '@/orders/placing'
import { termsOf } from '@/packages/packages'
import { scan } from '@/privacy/gate'
import VoucherBooking from '@/vouchers/VoucherBooking.vue'
import VoucherExtension from '@/vouchers/VoucherExtension.vue'
import VoucherProgress from '@/vouchers/VoucherProgress.vue'
import { SOURCES } from '@/vouchers/vouchers'
import type { Posted, Schemas } from '@shared/routes'

/** `order` is a visit to pay for or to extend. */
const props = defineProps<{ venue: string; room?: string; order?: string }>()

const place = useLoad(() => api.get('/api/venue/detail', { venue_id: props.venue }))
const own = useLoad(async () =>
  props.order ? api.get('/api/order/detail', { order_id: props.order }) : null,
)

const code = ref('')
const voucher = ref<Posted<'/api/voucher/check'> & { code: string }>()
const redemptionId = ref('')
watch(code, () => (voucher.value = undefined))

async function check(code: string) {
  redemptionId.value = ''
  voucher.value = { ...(await api.post('/api/voucher/check', { venue_id: props.venue, code })), code }
}

async function scanVoucher() {
  const text = await scan()
  if (text !== null) await check(text)
}

const buys = computed(() => {
  if (voucher.value?.package) return termsOf(voucher.value.package)
  return voucher.value?.card_product_id ? t('a card', '可兑换会员卡') : t('a pass for classes', '可兑换次卡')
})

const redeem = (order_id: string) => api.post('/api/voucher/redeem', { order_id, code: voucher.value!.code })

function follow({ redemption_id }: Schemas['Redemption']) {
  redemptionId.value = redemption_id
  voucher.value = undefined
}

/** The order holds the time whatever becomes of the voucher, so it is shown either way. */
async function useOnNew({ order_id }: Schemas['Order']) {
  await redeem(order_id).finally(() => goInstead(`order?orderId=${order_id}`))
}

/** An extension does not say how its voucher stands, so this page does until that is known. */
async function useOnOwn() {
  const redemption = await redeem(props.order!)
  if (['held', 'redeemed'].includes(redemption.state)) goBack()
  else follow(redemption)
}

const keep = async () =>
  follow(await placeOrder('/api/voucher/redeem', { venue_id: props.venue, code: voucher.value!.code }))
const spentWhole = () =>
  t('A voucher is spent whole, even on a shorter stay.', '团购券将整张核销，未用完的时长不退。')
</script>

<template>
  <UiScreen :title="t('Use a voucher', '团购验券')" :load="place">
    <view v-if="place.data" class="card">
      <view class="strong">{{ own.data ? nameOf(own.data) : place.data.name }}</view>
      <UiField
        v-model="code"
        field="code"
        :most="300"
        :label="t('Voucher code', '券码')"
        :hint="t('From Meituan, Douyin or the venue', '美团、抖音或门店发放的券码')"
      />
      <view class="pair">
        <UiButton :label="t('Scan', '扫码')" :act="scanVoucher" />
        <UiButton
          kind="primary"
          :label="t('Look it up', '查询')"
          :disabled="!code.trim()"
          :act="() => check(code.trim())"
        />
      </view>
      <view v-if="!voucher && !redemptionId" class="muted">
        {{ t('Looking does not spend it.', '查询不会核销团购券。') }}
      </view>
    </view>
    <VoucherProgress v-if="redemptionId" leads-on :redemption-id="redemptionId" />
    <template v-if="voucher && place.data">
      <view class="hero">
        <view>
          <view class="title">{{ voucher.name }}</view>
          <view class="muted">{{ dotted(say(SOURCES[voucher.source]), buys) }}</view>
        </view>
      </view>
      <UiState v-if="order" :load="own" />
      <template v-if="voucher.package">
        <UiButton
          v-if="own.data && allows(own.data, 'use_card')"
          kind="primary"
          :label="t('Use it on this order', '用于本单')"
          :about="voucher.name"
          :confirm="spentWhole()"
          :act="useOnOwn"
        />
        <VoucherExtension
          v-else-if="own.data?.visit && allows(own.data, 'extend')"
          :order-id="own.data.order_id"
          :visit="own.data.visit"
          :offer="voucher.package"
          :after-extending="useOnOwn"
        />
        <VoucherBooking
          v-else-if="own.data !== undefined && runs('visits')"
          :key="voucher.deal_id"
          :venue="place.data"
          :deal-id="voucher.deal_id"
          :resource-id="room"
          :after-booking="useOnNew"
        />
      </template>
      <UiButton
        :kind="voucher.package ? undefined : 'primary'"
        :label="
          voucher.package ? t('Keep it here for later', '存入我的卡，以后再用') : t('Redeem', '立即兑换')
        "
        :about="voucher.name"
        :confirm="
          t(
            'The voucher is spent now, and what it buys goes into your account here.',
            '团购券将立即核销，对应权益存入您的账号。',
          )
        "
        :act="keep"
      />
    </template>
  </UiScreen>
</template>
