import type { Schemas } from '@shared/routes'

import { t } from '@/core/language'
import { toggle } from '@/forms/choices'
import { sectioned } from '@/forms/composites'
import type { Field } from '@/forms/field'
import { days, minutes, money, seconds, secondsAsMinutes, whole } from '@/forms/inputs'

export type Policy = Schemas['Policy']

/** The type makes a setting that the API gains an error here until it has a field. */
export function policyField(): Field<Required<Policy>> {
  const anyMinutes = (label: string) => minutes(label, { min: 0 })
  return sectioned(
    [
      t('Selling', '售卖'),
      {
        reservations: toggle(t('Reservations', '可预订')),
        walk_ins: toggle(t('Scan and start', '可扫码即开')),
        extensions: toggle(t('Extensions', '可续时')),
        table_changes: toggle(t('Changing table', '可换台')),
        split_fee: toggle(t('Players split the fee', '球局 AA 分摊')),
        member_discounts: toggle(t('Member discounts', '会员折扣')),
        grid_minutes: minutes(t('Reservations start every', '预订时间间隔')),
        days_ahead: days(t('Reserve ahead up to', '最多提前预订')),
        min_minutes: minutes(t('Shortest visit', '最短时长')),
        max_minutes: minutes(t('Longest visit', '最长时长')),
        default_minutes: minutes(t('A walk-in prepays', '开台默认预付')),
        early_start_minutes: anyMinutes(t('Start early by up to', '最多提前开始')),
        hold_seconds: secondsAsMinutes(t('Time to pay', '支付时限')),
        max_unpaid_holds: whole(t('Unpaid orders at once', '未支付订单上限')),
      },
    ],
    [
      t('Money and cancelling', '费用与取消'),
      {
        deposit_fen: money(t('Deposit', '押金')),
        minimum_spend_fen: money(t('Minimum spend', '最低消费')),
        free_cancel_before_seconds: secondsAsMinutes(
          t('Free to cancel, before the start', '开始前多久可免费取消'),
        ),
        free_cancel_after_paying_seconds: secondsAsMinutes(
          t('Free to cancel, after paying', '支付后多久内可免费取消'),
        ),
        refund_unused_time: toggle(t('Refund unused time', '退还未用时长')),
      },
    ],
    [
      t('Arriving and leaving', '入场与离场'),
      {
        entry_lead_seconds: secondsAsMinutes(t('Door opens early by', '提前开门')),
        air_conditioning_lead_seconds: secondsAsMinutes(
          t('Air-conditioning comes on early by', '提前开空调'),
        ),
        door_code_seconds: secondsAsMinutes(t('A door code lasts', '开门码有效期')),
        end_warning_seconds: secondsAsMinutes(t('Reminder before the end', '到时前提醒')),
        grace_seconds: secondsAsMinutes(t('Free grace after the end', '到时后免费宽限')),
        grace_percent: whole(t('Grace is at most, of the paid time', '宽限占付费时长上限'), {
          max: 100,
          unit: '%',
        }),
        checkout_warning_seconds: secondsAsMinutes(t('Warning before checkout', '自动结账前提醒')),
        max_overtime_minutes: anyMinutes(t('Longest overtime', '最长超时')),
        max_overstay_fen: money(t('Most charged for overstaying', '超时滞留最高收费')),
        settle_after_seconds: secondsAsMinutes(t('Settle after power off', '断电后多久结算')),
        cleaning_seconds: secondsAsMinutes(t('Cleaning time', '清洁时长')),
        cleaning_needs_confirmation: toggle(t('Wait for a cleaner', '需保洁确认')),
      },
    ],
    [
      t("Customers' standing", '顾客信用分'),
      {
        half_deposit_points: whole(t('Half deposit from', '押金减半所需分数')),
        no_deposit_points: whole(t('No deposit from', '免押金所需分数')),
        clean_visit_points: whole(t('Gained for a good visit', '正常消费加分')),
        clean_visit_minutes: anyMinutes(t('If it lasts at least', '加分所需最短时长')),
        debt_points: whole(t('Lost for a debt', '欠款扣分')),
        complaint_points: whole(t('Lost for a complaint', '投诉成立扣分')),
      },
    ],
    [
      t('Devices and outages', '设备与断线'),
      {
        power_confirm_seconds: seconds(t('Wait for power', '等待通电')),
        heartbeat_seconds: seconds(t('Heartbeat every', '心跳间隔')),
        offline_after_seconds: seconds(t('Offline after', '多久无心跳算离线')),
        heartbeat_lead_seconds: secondsAsMinutes(t('Heartbeats begin early by', '提前开始心跳')),
        outage_settle_seconds: secondsAsMinutes(t('Settle after an outage of', '断线多久后结算')),
        flag_after_outages: whole(t('Flag after outages', '断线几次后预警')),
        lock_confirm_seconds: seconds(t('Send an emergency code after', '门锁无响应多久发送应急密码')),
        move_ahead_seconds: secondsAsMinutes(t('Move out of an offline room early by', '设备离线时提前换房')),
        report_failure_seconds: secondsAsMinutes(t('A report of a failure reaches back', '报障最多追溯')),
        offline_sale_seconds: secondsAsMinutes(
          t('While offline, do not sell the next', '设备离线时停售范围'),
        ),
        on_call_after_seconds: secondsAsMinutes(
          t('Wake the manager on call after', '多久未响应通知值班店长'),
        ),
        owner_after_seconds: secondsAsMinutes(t('Wake the owners after', '多久未响应通知老板')),
      },
    ],
  )
}

/** A setting that is put back to its base is not stored, so that it follows the preset or the venue again. */
export function departuresFrom(base: Policy, changes: Partial<Policy>): Schemas['PolicyChanges'] {
  return Object.fromEntries(
    Object.entries(changes).map(([key, value]) => [key, value === base[key as keyof Policy] ? null : value]),
  )
}
