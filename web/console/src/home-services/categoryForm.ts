import type { ItemOf, Schemas } from '@shared/routes'

import { withEditor } from '@/core/acts'
import { api } from '@/core/api'
import { t } from '@/core/language'
import { choice, toggle } from '@/forms/choices'
import { group, repeated, section } from '@/forms/composites'
import { optional } from '@/forms/field'
import {
  decimal,
  metresAsKilometres,
  minutes,
  money,
  percentage,
  secondsAsMinutes,
  whole,
} from '@/forms/inputs'
import { bilingualName, ownId } from '@/forms/label'
import { optionsOf } from '@/forms/options'

import { pricingField } from './pricing'

function rulesField() {
  const wait = (label: string) => optional(secondsAsMinutes(label))
  return group({
    hold_seconds: wait(t('Time to pay', '支付时限')),
    travel_minutes: optional(minutes(t('Travel time', '路程时间'), { min: 0 })),
    radius_metres: optional(metresAsKilometres(t('Search radius', '派单半径'))),
    half_near_metres: optional(metresAsKilometres(t('Nearness halves at', '距离分减半处'))),
    batch_size: optional(whole(t('Workers told at a time', '每批通知人数'))),
    batch_pause_ms: optional(whole(t('Pause between batches', '批次间隔'), { unit: 'ms' })),
    invite_after_seconds: wait(t('Invite after', '多久后邀请')),
    invitees: optional(whole(t('Workers invited', '邀请人数'))),
    assign_after_seconds: wait(t('Then assign after', '再过多久指派')),
    give_up_seconds: wait(t('Refund if untaken for', '多久无人接单退款')),
    dispatch_lead_seconds: wait(t('Dispatch bookings early by', '预约单提前派单')),
    rating_weight: optional(percentage(t('Weight of rating', '评分权重'))),
    nearness_weight: optional(percentage(t('Weight of nearness', '距离权重'))),
    acceptance_weight: optional(percentage(t('Weight of acceptance', '接单率权重'))),
    newcomer_rating: optional(decimal(t("A newcomer's rating", '新人评分'))),
    newcomer_acceptance: optional(percentage(t("A newcomer's acceptance", '新人接单率'))),
    remind_late_seconds: wait(t('Remind when late by', '迟到多久提醒')),
    overdue_seconds: wait(t('Open a case when late by', '迟到多久预警')),
    no_show_seconds: wait(t('Refund when late by', '迟到多久自动退款')),
    extras_rate: optional(decimal(t('Extras, at most, times the price', '增项上限（订单价的倍数）'))),
    extras_floor_fen: optional(money(t('Extras always allowed up to', '增项保底额度'))),
    accept_after_seconds: wait(t('Accept work after', '多久自动验收')),
    bonus_fen: optional(money(t('Bonus', '好评奖励'))),
    bonus_stars: optional(whole(t('Stars for the bonus', '奖励所需星级'))),
    undo_seconds: wait(t('Time to undo cancelling', '取消可撤回时限')),
    free_cancel_before_seconds: wait(t('Free to cancel, before', '开始前可免费取消')),
    cancel_fee_rate: optional(percentage(t('Cancelling fee', '取消费比例'))),
    displaced_seconds: wait(t('Time to pick a new slot', '改期选择时限')),
  } satisfies Record<keyof Schemas['JobRules'], unknown>)
}

function questionField() {
  const kinds = optionsOf<Schemas['FieldKind']>({
    text: ['Text', '文字'],
    number: ['A number', '数字'],
    yes_no: ['Yes or no', '是/否'],
    choice: ['One of some choices', '单选'],
  })
  return group({
    key: ownId(),
    label: bilingualName(),
    kind: choice(t('Answer', '回答方式'), kinds),
    required: toggle(t('Must be answered', '必填')),
    choices: repeated(t('Add a choice', '添加选项'), group({ choice_id: ownId(), name: bilingualName() })),
  })
}

export function editCategory(label: string, category?: ItemOf<'/api/admin/category/list'>) {
  return withEditor(label, {
    wide: true,
    fields: {
      category_id: ownId(),
      name: bilingualName(),
      minutes: minutes(t('Usual length', '默认时长')),
      on_sale: toggle(t('On sale', '上架')),
      pricing: pricingField(),
      split: group({
        commission: percentage(t("The platform's share", '平台佣金')),
        worker: percentage(t("The worker's share", '服务人员分成')),
      }),
      form: section(
        t('Questions for the customer', '下单时的问题'),
        repeated(t('Add a question', '添加问题'), questionField(), { kind: 'text' }),
        { folded: true },
      ),
      rules: section(t('Dispatch rules', '派单规则'), rulesField(), {
        folded: true,
        hint: t('An empty one takes its default.', '留空则使用默认值。'),
      }),
    },
    initial: category ?? { minutes: 60, on_sale: true, split: { commission: 0.1, worker: 0.6 } },
    submit: (given, changes) =>
      api.post(
        '/api/admin/category/save',
        category ? { ...changes, category_id: category.category_id } : given,
      ),
  })
}
