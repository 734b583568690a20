<script setup lang="ts">
import { nullIfMissing } from '@shared/api'
import { yuan } from '@shared/money'
import type { Schemas } from '@shared/routes'
import { lastDayOf, timeOf } from '@shared/time'

import { orAskOwner } from '@/approvals/ask'
import { can } from '@/core/access'
import { type Act, danger, withForm, withReason } from '@/core/acts'
import { api } from '@/core/api'
import { currentZone, day, dotted, when } from '@/core/format'
import { t } from '@/core/language'
import { useLoad } from '@/core/load'
import { kept } from '@/forms/field'
import { reason } from '@/forms/reason'
import { refunding } from '@/orders/outcomes'
import { twoLines } from '@/parts/cells'
import RowTable from '@/parts/RowTable.vue'
import type { Table } from '@/parts/table'
import ToolBar from '@/parts/ToolBar.vue'
import WhenLoaded from '@/parts/WhenLoaded.vue'

import { grantPass } from './passes'

const props = defineProps<{ venueId: string; userId: string }>()
const holder = { venue_id: props.venueId, user_id: props.userId }
const manages = can('manage', holder)
const member = useLoad(() => api.get('/api/admin/member/detail', holder).catch(nullIfMissing))
const give = grantPass(
  holder.venue_id,
  kept(() => ({ user_id: holder.user_id })),
)

function attendance({ classes, barred_until }: Schemas['MemberRecord']) {
  const came = classes.filter((lesson) => lesson.came).length
  return dotted(
    classes.length > 0 &&
      t(`Came to ${came} of the last ${classes.length}`, `最近 ${classes.length} 节课出勤 ${came} 节`),
    barred_until && t(`Barred until ${when(barred_until)}`, `限制预约至 ${when(barred_until)}`),
  )
}

function takeBack({ pass_id, name, left }: Schemas['Pass']): Act {
  const refund = yuan(member.data?.refunds_fen[pass_id] ?? 0)
  return danger(
    withForm(t('Take back', '退卡'), {
      note: t(
        `The ${left} credits that are left on ${name} go, and ${refund} is refunded.`,
        `将收回「${name}」剩余的 ${left} 次，退款 ${refund}。`,
      ),
      fields: { reason: reason() },
      submit: ({ reason }) =>
        api
          .post('/api/admin/pass/refund', { ...holder, pass_id, reason })
          .then(
            ({ refund_fen }) => refunding(refund_fen),
            orAskOwner({ type: 'refund_pass', ...holder, pass_id }, reason),
          ),
    }),
  )
}

function goodUntil({ expires_at }: Schemas['Pass']) {
  const zone = currentZone()
  return timeOf(expires_at, zone) === '00:00' ? day(lastDayOf(expires_at, zone)) : when(expires_at)
}

const table: Table<Schemas['Pass']> = {
  empty: t('No passes.', '没有次卡。'),
  columns: [
    [t('Pass', '次卡'), (pass) => twoLines(pass.name, pass.frozen_since && t('Frozen', '已冻结'))],
    [t('Left', '剩余'), (pass) => `${pass.left} / ${pass.credits}`],
    [t('Good until', '有效期至'), goodUntil],
  ],
  acts: (pass) =>
    !manages
      ? []
      : [
          withReason(
            pass.frozen_since ? t('Thaw', '解冻') : t('Freeze', '冻结'),
            t('A frozen pass books nothing, and does not run out.', '冻结期间不能预约，有效期顺延。'),
            (reason) =>
              api.post('/api/admin/pass/freeze', {
                ...holder,
                pass_id: pass.pass_id,
                frozen: !pass.frozen_since,
                reason,
              }),
          ),
          pass.left > 0 && takeBack(pass),
        ],
}
</script>

<template>
  <div class="stack">
    <WhenLoaded v-slot="{ data }" :load="member">
      <ToolBar :acts="[manages && data && give]">
        <p class="note">{{ data && attendance(data) }}</p>
      </ToolBar>
      <RowTable :table :rows="data?.passes ?? []" />
    </WhenLoaded>
  </div>
</template>
