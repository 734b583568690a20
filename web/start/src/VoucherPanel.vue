<script setup lang="ts">
import type { Phrase } from '@shared/language'
import { parseYuan } from '@shared/money'
import { qrCode } from '@shared/qr'
import { computed, reactive, ref, watch } from 'vue'

import { act, type Fault, isBusy, type Platform, type SoldVoucher } from './dev'
import { t } from './language'

defineProps<{ sold: SoldVoucher[] }>()

/** Each has the deal that the demo's KTV has bound. */
const PLATFORMS: Record<Platform, { name: Phrase; deal: number; title: string; price: string }> = {
  meituan: { name: ['Meituan', '美团'], deal: 1001, title: '下午 3 小时', price: '88' },
  douyin: { name: ['Douyin', '抖音'], deal: 2001, title: '通宵欢唱', price: '168' },
}

const FAULTS: Record<Fault, Phrase> = {
  down: ['Down', '服务不可用'],
  slow: ['Answers too late', '响应超时'],
  lost_replies: ['Acts, and its reply is lost', '已执行，但响应丢失'],
  lost_requests: ['Loses the request', '请求丢失'],
  throttled: ['Throttles us', '限流'],
  expired_token: ['Our token has expired', '令牌过期'],
  revoked: ['The owner has withdrawn access', '商家已取消授权'],
  review: ['Holds vouchers for review (Douyin)', '核销进入审核（抖音）'],
}

const source = ref<Platform>('meituan')
const sale = reactive({ deal: 0, price: '' })
watch(source, (chosen) => Object.assign(sale, PLATFORMS[chosen]), { immediate: true })
const faults = reactive<Record<Platform, Fault | null>>({ meituan: null, douyin: null })

const bought = ref<{ code: string; link: string | null } | null>(null)
const drawing = computed(() => {
  if (!bought.value) return null
  const { size, darkCells } = qrCode(bought.value.link ?? bought.value.code)
  return { size, path: darkCells.map(({ x, y }) => `M${x} ${y}h1v1h-1z`).join('') }
})

async function sell(): Promise<void> {
  const { deal, title } = PLATFORMS[source.value]
  bought.value = await act('voucher/sell', {
    source: source.value,
    platform_deal_id: sale.deal,
    title: sale.deal === deal ? title : undefined,
    price_fen: parseYuan(sale.price) ?? 0,
  })
}
</script>

<template>
  <section :aria-label="t('Vouchers', '团购券')">
    <h2>{{ t('Vouchers', '团购券') }}</h2>
    <p class="quiet">
      {{
        t(
          'Buy one as a customer would, then type or scan it on the KTV’s page in the app.',
          '像顾客一样买一张券，再到手机端的 KTV 门店页输入或扫码。',
        )
      }}
    </p>
    <form class="row" @submit.prevent="sell">
      <select v-model="source" :aria-label="t('Platform', '平台')">
        <option v-for="({ name }, key) in PLATFORMS" :key="key" :value="key">{{ t(...name) }}</option>
      </select>
      <label>
        {{ t('Deal', '团购 ID') }}
        <input v-model.number="sale.deal" type="number" min="1" required />
      </label>
      <label>
        {{ t('Price, ¥', '价格（元）') }}
        <input v-model="sale.price" inputmode="decimal" pattern="\d+(\.\d{1,2})?" required />
      </label>
      <button :disabled="isBusy">{{ t('Buy a voucher', '买一张券') }}</button>
      <button type="button" :disabled="isBusy" @click="act('offers', {})">
        {{ t('Load the demo’s deals', '载入演示套餐和团购') }}
      </button>
    </form>
    <div v-if="bought && drawing" class="row">
      <svg
        :viewBox="`0 0 ${drawing.size} ${drawing.size}`"
        role="img"
        :aria-label="t('Its QR code', '券的二维码')"
      >
        <path :d="drawing.path" />
      </svg>
      <output :aria-label="t('Voucher code', '券码')">{{ bought.code }}</output>
    </div>
    <p v-for="voucher in sold" :key="voucher.code" class="row">
      <strong>{{ voucher.code }}</strong>
      {{ t(...PLATFORMS[voucher.source].name) }} {{ voucher.title }}
      <span class="quiet">{{ voucher.used > 0 ? t('Redeemed', '已核销') : t('Unused', '未使用') }}</span>
      <button
        v-if="voucher.used === 0"
        :disabled="isBusy"
        @click="act('voucher/redeem', { code: voucher.code })"
      >
        {{ t('Redeem it in the platform’s own app', '在平台商家端核销') }}
      </button>
    </p>
    <div class="row">
      <label v-for="({ name }, key) in PLATFORMS" :key="key">
        {{ t(`${name[0]}’s fault`, `${name[1]}故障`) }}
        <select v-model="faults[key]" @change="act('voucher/fault', { source: key, fault: faults[key] })">
          <option :value="null">{{ t('None', '正常') }}</option>
          <option v-for="(words, fault) in FAULTS" :key="fault" :value="fault">{{ t(...words) }}</option>
        </select>
      </label>
    </div>
  </section>
</template>

<style scoped>
input,
select {
  max-width: 100%;
  padding: 6px;
  font: inherit;
}
input {
  width: 7em;
}
svg {
  width: 160px;
  shape-rendering: crispEdges;
}
output {
  font-size: 22px;
  font-weight: 700;
  user-select: all;
}
</style>
