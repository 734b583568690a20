<script setup lang="ts">
import { computed } from 'vue'

import { runs } from '@/brand/businesses'
import { api } from '@/core/api'
import { say, t } from '@/core/language'
import { useLoad } from '@/core/load'
import { userId } from '@/core/session'
import ClaimCard from '@/members/ClaimCard.vue'
import type { IconName } from '@/ui/icons'
import { nullIfMissing } from '@shared/api'
import type { Phrase } from '@shared/language'
import type { Schemas } from '@shared/routes'

const profile = useLoad(async () => (userId.value ? api.get('/api/user/profile', {}) : null))
// Someone who has lost the role may still have a job under way, or money to come.
const worker = useLoad(async () =>
  userId.value ? api.get('/api/worker/profile', {}).catch(nullIfMissing) : null,
)
const payouts = useLoad(async () => (userId.value ? api.all('/api/wallet/payouts', {}) : []))
const isStaff = computed(() => profile.data?.roles.some(({ role }) => role !== 'worker'))
const holds = (...roles: Schemas['Role']['role'][]) =>
  profile.data?.roles.some(({ role }) => roles.includes(role))

const MENUS: [to: string, icon: IconName, name: Phrase][][] = [
  [
    ['wallet', 'wallet', ['Wallet', '钱包']],
    ['cards', 'card', ['My cards', '我的卡']],
    ['coupons', 'coupon', ['Coupons', '优惠券']],
    ['rewards', 'star', ['Membership and points', '会员与积分']],
    ['bookings', 'calendar', ['Classes and passes', '课程与次卡']],
    ['invite', 'gift', ['Invite friends', '邀请有礼']],
    ['offers', 'link', ['Offers from others', '更多优惠']],
  ],
  [
    ['addresses', 'place', ['Addresses', '地址']],
    ['parcels', 'parcel', ['Parcels', '快递']],
    ['history', 'history', ['History', '浏览记录']],
    ['invoices', 'orders', ['Invoices', '发票']],
    ['complaints', 'chat', ['Complaints', '投诉与反馈']],
  ],
  [
    ['real-name', 'verified', ['Real name', '实名认证']],
    ['apply', 'work', ['Work or sell with us', '入驻与合作']],
    ['settings', 'settings', ['Settings', '设置']],
  ],
]

// Passes and cards that were sold before their business was switched off are still good.
const passes = useLoad(async () => (userId.value ? (await api.get('/api/pass/balance', {})).passes : []))
const cards = useLoad(async () => (userId.value ? api.all('/api/card/mine', {}) : []))

function isShown(page: string): boolean {
  if (page === 'cards') return runs('visits', 'classes') || !!cards.data?.length
  if (page === 'bookings') return runs('classes') || !!passes.data?.length
  if (page === 'addresses') return runs('services', 'mall')
  return page !== 'parcels' || runs('services')
}

const menus = computed(() => MENUS.map((menu) => menu.filter(([page]) => isShown(page))))
</script>

<template>
  <UiScreen :title="t('Me', '我的')" tab="me">
    <view class="hero">
      <UiRow
        v-if="userId"
        icon="me"
        :title="profile.data?.name ?? t('Your account', '我的账号')"
        :note="t('Name, language and sign-in', '名字、语言与登录方式')"
        to="settings"
      />
      <UiButton v-else kind="bright" :label="t('Sign in', '登录')" to="sign-in" />
    </view>
    <UiState v-if="profile.error" :load="profile" />
    <ClaimCard v-if="runs('visits', 'classes')" />
    <view v-if="isStaff || worker.data?.is_worker || payouts.data?.length" class="card">
      <UiRow v-if="worker.data?.is_worker" icon="work" :title="t('Jobs', '接单')" to="work" />
      <UiRow
        v-if="holds('cleaner', 'venue_manager')"
        icon="cleaning"
        :title="t('Cleaning tasks', '保洁任务')"
        to="cleaning"
      />
      <UiRow v-if="payouts.data?.length" icon="wallet" :title="t('Payouts', '收款')" to="payouts" />
      <UiRow
        v-if="isStaff"
        icon="shop"
        :title="t('Console password', '管理后台密码')"
        to="console-password"
      />
    </view>
    <view v-for="(menu, index) in menus" :key="index" class="card">
      <UiRow v-for="entry in menu" :key="entry[0]" :icon="entry[1]" :title="say(entry[2])" :to="entry[0]" />
    </view>
  </UiScreen>
</template>
