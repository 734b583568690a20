<script setup lang="ts">
import { yuan } from '@shared/money'
import type { ItemOf, Schemas } from '@shared/routes'
import { ORDER_KINDS } from '@shared/words'

import { can, PLATFORM_MERCHANT, scopeName } from '@/core/access'
import { danger, primary, withConfirmation, withForm } from '@/core/acts'
import { api } from '@/core/api'
import { dotted, length, listed, percent, when } from '@/core/format'
import { say, t } from '@/core/language'
import { usePages } from '@/core/pages'
import { currentScope } from '@/core/place'
import { sells } from '@/core/platform'
import { choices, toggle } from '@/forms/choices'
import { switched, tagged } from '@/forms/composites'
import { optional } from '@/forms/field'
import { minutes, moment, money, percentage, text, whole } from '@/forms/inputs'
import { optionsOf } from '@/forms/options'
import { twoLines } from '@/parts/cells'
import PagedList from '@/parts/PagedList.vue'
import { pagedTable } from '@/parts/table'
import ToolBar from '@/parts/ToolBar.vue'
import { limitsField, limitsText } from '@/venues/limits'

import { campaignOf, sendCoupon } from './campaigns'

const { merchant_id } = currentScope()
const BUSINESSES = {
  visit: 'visits',
  seat: 'classes',
  pass: 'classes',
  job: 'services',
  mall: 'mall',
} as const
const kinds = optionsOf(ORDER_KINDS).filter(
  ({ value }) =>
    value !== 'top_up' &&
    value !== 'share' &&
    (value === 'card' ? sells('visits', 'classes') : sells(BUSINESSES[value])),
)

function reachAndPayer() {
  if (!merchant_id)
    return t(
      'It is good at every merchant, and the platform pays for it.',
      '适用于所有商户，费用由平台承担。',
    )
  if (merchant_id === PLATFORM_MERCHANT)
    return t(
      'It is good only for what the platform itself sells, and the platform pays for it.',
      '仅适用于平台自营的商品和服务，费用由平台承担。',
    )
  const name = scopeName({ merchant_id })
  return t(`It is good only at ${name}, which pays for it.`, `仅适用于「${name}」，费用由该商户承担。`)
}

const most_fen = optional(
  money(t('At most', '最多减'), {
    min: 1,
    hint: merchant_id ? undefined : t("Left empty, the platform's usual ceiling", '留空则使用平台默认上限'),
  }),
)

const offer = withForm(t('Offer a coupon', '创建优惠券'), {
  note: `${reachAndPayer()} ${t('Its terms cannot change afterwards.', '创建后不可修改。')}`,
  fields: {
    name: text(t('Name', '名称'), { wide: true }),
    benefit: tagged<Schemas['Benefit'], 'type'>(t('Gives', '优惠方式'), 'type', {
      save: [t('An amount off', '满减'), { amount_fen: money(t('Amount', '金额'), { min: 1 }) }],
      percentage: [t('A percentage off', '按比例减免'), { rate: percentage(t('Off', '减免比例')), most_fen }],
      free_minutes: [t('Free time', '免费时长'), { minutes: minutes(t('Length', '时长')), most_fen }],
    }),
    min_spend_fen: money(t('Least spend', '使用门槛')),
    total: whole(t('How many', '发放总量'), { min: 1 }),
    per_customer: whole(t('For each customer', '每人限领'), { min: 1 }),
    price_points: optional(whole(t('Costs points', '所需积分'))),
    kinds: optional(choices(t('Only for', '仅限业务'), kinds)),
    from: optional(moment(t('Good from', '生效时间'))),
    until: moment(t('Good until', '失效时间')),
    limits: switched(t('Only at some places or times', '限定门店、类型或时段'), limitsField(merchant_id)),
    new_customers_only: toggle(t('New customers only', '仅限新客'), {
      hint: t('Who have never paid, and are not members', '从未消费且不是会员的顾客'),
    }),
    is_private: toggle(t('Only for sending', '仅定向发放'), {
      hint: t('It is not listed, and cannot be claimed', '不公开展示，顾客不能自行领取'),
    }),
  },
  initial: { min_spend_fen: 0, total: 100, per_customer: 1 },
  submit: (given) => api.post('/api/admin/coupon/create', { ...given, merchant_id }),
})

function benefitOf(benefit: Schemas['Benefit']) {
  if (benefit.type === 'free_minutes')
    return t(`${length(benefit.minutes)} free`, `免费${length(benefit.minutes)}`)
  const off = benefit.type === 'save' ? yuan(benefit.amount_fen) : percent(benefit.rate)
  return t(`${off} off`, `减 ${off}`)
}

function terms({
  benefit,
  min_spend_fen,
  kinds,
  limits,
  new_customers_only,
}: ItemOf<'/api/admin/coupon/list'>) {
  const most = benefit.type !== 'save' && benefit.most_fen != null && yuan(benefit.most_fen)
  return dotted(
    most && t(`At most ${most}`, `最多减 ${most}`),
    min_spend_fen > 0 && t(`From ${yuan(min_spend_fen)}`, `满 ${yuan(min_spend_fen)}`),
    listed(kinds.map((kind) => say(ORDER_KINDS[kind]))),
    limitsText(limits),
    new_customers_only && t('New customers only', '仅限新客'),
  )
}

const table = pagedTable(
  usePages('/api/admin/coupon/list', () => ({ merchant_id }), 15),
  {
    empty: t('No coupons yet.', '还没有优惠券。'),
    columns: [
      [
        t('Coupon', '优惠券'),
        (coupon) =>
          twoLines(
            coupon.name,
            dotted(
              coupon.is_private && t('Only for sending', '仅定向发放'),
              !coupon.is_claimable && t('Stopped', '已停发'),
            ),
          ),
      ],
      [t('Gives', '优惠'), (coupon) => twoLines(benefitOf(coupon.benefit), terms(coupon))],
      [t('Good until', '有效期至'), (coupon) => when(coupon.valid.end)],
      [t('Sent to', '定向发放'), ({ campaign }) => campaign && campaignOf(campaign)],
      [t('Claimed', '已领取'), ({ total, available }) => `${total - available} / ${total}`, 'number'],
      [t('Uses', '已使用'), (coupon) => coupon.uses, 'number'],
      [t('Cost', '成本'), (coupon) => yuan(coupon.cost_fen), 'number'],
      [t('Sales', '带来销售额'), (coupon) => yuan(coupon.sales_fen), 'number'],
    ],
    acts: ({ coupon_id, name, is_claimable }) => [
      is_claimable && can('own', { merchant_id }) && sendCoupon(coupon_id, name, merchant_id),
      is_claimable &&
        can('own', { merchant_id }) &&
        danger(
          withConfirmation(
            t('Stop', '停发'),
            t(
              `Nobody else can claim ${name}. Those that are claimed stay good.`,
              `「${name}」停发后无法再领取，已领取的仍可使用。`,
            ),
            () => api.post('/api/admin/coupon/stop', { coupon_id }),
          ),
        ),
    ],
  },
)
</script>

<template>
  <ToolBar v-if="can('own', { merchant_id })" :acts="[primary(offer)]" />
  <PagedList :table />
</template>
