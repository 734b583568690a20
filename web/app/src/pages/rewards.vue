<script setup lang="ts">
import { api } from '@/core/api'
import { dotted, percent, when } from '@/core/format'
import { say, t } from '@/core/language'
import { useList } from '@/core/list'
import { useLoad } from '@/core/load'
import MerchantPoints from '@/members/MerchantPoints.vue'
import type { Phrase } from '@shared/language'
import { yuan } from '@shared/money'
import type { Schemas } from '@shared/routes'

const CAUSES: Record<Schemas['PointsCause'], Phrase> = {
  check_in: ['Check-in', '签到'],
  invited: ['You invited a friend', '邀请好友'],
  was_invited: ['You were invited', '受邀奖励'],
  coupon: ['Coupon', '兑换优惠券'],
  merged: ['Accounts merged', '账号合并'],
  imported: ['Brought over by a merchant', '门店积分转入'],
}

const points = useLoad(() => api.get('/api/points/balance', {}))
const membership = useLoad(() => api.get('/api/user/membership', {}))
const history = useList((cursor) => api.get('/api/points/history', { cursor }))

function perksOf(tier: Schemas['Tier']): string {
  const { from_fen, visit_discount: visits, order_discount: orders, most_discount_fen: most } = tier
  return dotted(
    t(`From ${yuan(from_fen)}`, `消费满 ${yuan(from_fen)}`),
    Number(visits) && t(`${percent(visits)} off visits`, `场地减 ${percent(visits)}`),
    Number(orders) && t(`${percent(orders)} off the rest`, `其他减 ${percent(orders)}`),
    Number(orders) && most && t(`up to ${yuan(most)} in 30 days`, `每 30 天最多减 ${yuan(most)}`),
  )
}
</script>

<template>
  <UiScreen :title="t('Membership and points', '会员与积分')" :load="points">
    <template v-if="points.data">
      <view class="hero">
        <view>
          <view class="muted">{{ t('Points', '积分') }}</view>
          <view class="figure">{{ points.data.points }}</view>
          <view v-if="points.data.streak" class="muted">
            {{ t(`Days in a row: ${points.data.streak}`, `已连续签到 ${points.data.streak} 天`) }}
          </view>
        </view>
        <UiButton
          v-if="points.data.check_in_points"
          kind="bright"
          :label="
            points.data.has_checked_in
              ? t('Checked in today', '今日已签到')
              : t(
                  `Check in for ${points.data.check_in_points} points`,
                  `签到领 ${points.data.check_in_points} 积分`,
                )
          "
          :disabled="points.data.has_checked_in"
          :act="() => api.post('/api/points/check-in', {})"
        />
      </view>
      <MerchantPoints
        v-if="Object.keys(points.data.at_merchants).length > 0"
        :points="points.data.at_merchants"
      />
      <view class="card">
        <UiState :load="membership" />
        <template v-if="membership.data">
          <UiFact strong :label="t('You have spent', '累计消费')" :value="yuan(membership.data.spent_fen)" />
          <UiRow
            v-for="tier in membership.data.tiers"
            :key="tier.name"
            icon="star"
            :title="tier.name"
            :note="perksOf(tier)"
          >
            <UiTag v-if="tier.name === membership.data.tier?.name" :words="['Yours', '当前', 'success']" />
          </UiRow>
        </template>
        <UiRow icon="coupon" :title="t('Spend points on coupons', '积分兑换优惠券')" to="coupons" />
      </view>
      <view class="card">
        <UiRow
          v-for="move in history.data?.items"
          :key="move.move_id"
          :title="say(CAUSES[move.cause])"
          :note="when(move.at)"
          :value="`${move.change > 0 ? '+' : ''}${move.change}`"
        />
        <UiState :load="history" :empty="t('No points yet.', '暂无积分记录。')" />
      </view>
    </template>
  </UiScreen>
</template>
