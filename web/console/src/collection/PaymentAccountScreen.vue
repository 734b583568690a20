<script setup lang="ts">
import type { Schemas } from '@shared/routes'
import { ref } from 'vue'

import { PLATFORM_MERCHANT } from '@/core/access'
import { type Acts, atOnce, primary } from '@/core/acts'
import { api } from '@/core/api'
import { say, t } from '@/core/language'
import { useLoad } from '@/core/load'
import { pending } from '@/core/outcome'
import { currentMerchantId } from '@/core/place'
import FormView from '@/forms/FormView.vue'
import ActBar from '@/parts/ActBar.vue'
import { tag } from '@/parts/cells'
import FactList, { type Fact } from '@/parts/FactList.vue'
import QrCode from '@/parts/QrCode.vue'
import WhenLoaded from '@/parts/WhenLoaded.vue'
import { COLLECTIONS, ONBOARDING_STATES } from '@/words/collection'

import { applicationForm } from './application'
import { sellingTag } from './ownership'

type Account = Schemas['MerchantAccount']

const merchant_id = currentMerchantId()
const account = useLoad(() => api.get('/api/admin/onboarding/detail', { merchant_id }), { everySeconds: 30 })
const form = applicationForm(merchant_id)
const wantsToApply = ref(false)

function meaning(data: Account): string {
  const { collection, can_sell } = data
  if (merchant_id === PLATFORM_MERCHANT && isApproved(data))
    return t(
      "One cart can now hold goods from the operator's shops and from independent merchants.",
      '顾客现在可以把自营商品和入驻商户的商品一起结算。',
    )
  if (merchant_id === PLATFORM_MERCHANT)
    return t(
      "The operator's own sales need no application. Apply only so that one cart can hold goods from the operator's shops and from independent merchants. Until then such a cart is refused.",
      '平台自营无需申请即可收款。只有要让顾客把自营商品和入驻商户的商品一起结算时，才需要为运营方开通账户；开通前，这样的购物车无法下单。',
    )
  if (collection === 'direct')
    return t(
      'The operator collects, and settles by statement. This is lawful only if the operator owns this merchant. If it does not, apply for an account: you keep selling meanwhile, and customers pay into it once WeChat approves.',
      '货款由运营方统一收取，再按结算单结算。只有运营方自有的商户才可以这样收款，否则属于二清，请申请自己的账户：申请期间照常营业，微信审核通过后自动改为自己收款。',
    )
  return can_sell
    ? t(
        "Customers' money settles in your own account at WeChat Pay, less WeChat's fee. Any commission is shared with the platform once the time for claims has passed.",
        '顾客的付款直接进入您自己的微信支付账户，手续费由您承担。如有平台佣金，售后期结束后自动分账。',
      )
    : t(
        "Customers' money must settle in your own account at WeChat Pay. They cannot order until WeChat has opened it.",
        '顾客的付款须直接进入您自己的微信支付账户。账户开通前，顾客无法下单。',
      )
}

const facts = ({ collection, can_sell, application }: Account): Fact[] => [
  [t('Customers pay into', '顾客付款进入'), say(COLLECTIONS[collection])],
  [t('Selling', '营业状态'), sellingTag(can_sell)],
  [
    t('Application', '开户申请'),
    application ? tag(ONBOARDING_STATES[application.state]) : t('None', '未申请'),
  ],
  [t('Number at WeChat Pay', '二级商户号'), application?.sub_merchant_id],
]

const mayApply = ({ application }: Account) =>
  !application || ['not_sent', 'rejected'].includes(application.state)
const isApproved = ({ application }: Account) => application?.state === 'approved'
const showsForm = (data: Account) =>
  mayApply(data) && (wantsToApply.value || !data.can_sell || !!data.application)

async function check() {
  const fresh = await api.post('/api/admin/onboarding/refresh', { merchant_id })
  return !isApproved(fresh) && fresh.next_step && pending(fresh.next_step)
}

const acts = (data: Account): Acts => [
  mayApply(data) &&
    !showsForm(data) && {
      label: t('Apply for an account', '申请收款账户'),
      run: () => (wantsToApply.value = true),
    },
  !mayApply(data) && !isApproved(data) && primary(atOnce(t('Check now', '立即查询'), check)),
]
</script>

<template>
  <WhenLoaded v-slot="{ data }" :load="account">
    <div class="card stack">
      <FactList :facts="facts(data)" />
      <p class="note">{{ meaning(data) }}</p>
      <el-alert
        v-if="data.next_step && !isApproved(data)"
        :type="mayApply(data) ? 'error' : 'primary'"
        :closable="false"
        show-icon
      >
        {{ data.next_step }}
        <b v-for="objection in data.application?.objections" :key="objection">{{ objection }}</b>
      </el-alert>
      <QrCode v-if="data.application?.action_url" :text="data.application.action_url" />
      <ActBar :acts="acts(data)" />
    </div>
    <!-- Hidden and not removed during the review, so that a rejected application need not be typed again. -->
    <FormView
      v-if="!isApproved(data)"
      v-show="showsForm(data)"
      class="card"
      :form
      :label="t('Send to WeChat Pay', '提交给微信支付')"
      warns-on-leaving
    />
  </WhenLoaded>
</template>

<style scoped>
b {
  display: block;
}
</style>
