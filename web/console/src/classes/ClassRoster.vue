<script setup lang="ts">
import type { Schemas } from '@shared/routes'
import { millis } from '@shared/time'
import { BOOKING_STATES } from '@shared/words'
import { computed } from 'vue'

import { can } from '@/core/access'
import { type Acts, atOnce, danger, primary, withEditor, withForm, withReason } from '@/core/acts'
import { api } from '@/core/api'
import { dotted, period, when } from '@/core/format'
import { t } from '@/core/language'
import { nameOrNone, personName } from '@/core/names'
import { pending } from '@/core/outcome'
import { usePages } from '@/core/pages'
import { choice } from '@/forms/choices'
import { optional } from '@/forms/field'
import { moment, phone, text, whole } from '@/forms/inputs'
import { optionsOf } from '@/forms/options'
import { reason } from '@/forms/reason'
import ActBar from '@/parts/ActBar.vue'
import { tag } from '@/parts/cells'
import PagedList from '@/parts/PagedList.vue'
import { pagedTable } from '@/parts/table'

import { arrangementFields, costOf } from './course'

const { lesson } = defineProps<{ lesson: Schemas['Class'] }>()
const { class_id, venue_id } = lesson
const manages = can('manage', { venue_id })
const isOn = () => lesson.state === 'scheduled' && api.now() < millis(lesson.end)

const addMember = withForm(t('Add a member', '代会员预约'), {
  fields: {
    phone: phone(),
    pay_with: choice(
      t('Pays with', '支付方式'),
      optionsOf<Schemas['Tender']>({ credits: ['Credits', '次卡'], money: ['Money', '单次付费'] }),
    ),
    spot: optional(whole(t('Spot', '位置号'), { min: 1 })),
    reason: reason(),
  },
  initial: { pay_with: 'credits' },
  async submit({ phone, ...given }) {
    const { user_id } = await api.get('/api/admin/member/detail', { venue_id, phone })
    const booking = await api.post('/api/admin/class/add-member', { ...given, class_id, user_id })
    if (booking.state === 'waiting')
      return pending(t('The class is full, so they are on the waitlist.', '课程已满，已加入候补。'))
    if (booking.state === 'pending') {
      const until = when(booking.held_until)
      return pending(
        t(
          `The seat is held until ${until}, and is theirs once paid.`,
          `名额保留至 ${until}，支付后才算预约成功。`,
        ),
      )
    }
  },
})

const scan = withForm(t('Check in by code', '扫码签到'), {
  fields: {
    code: text(t("The member's code", '会员签到码'), {
      max: 500,
      wide: true,
      hint: t('Scan it into this box', '用扫码枪扫入此框'),
    }),
  },
  submit: ({ code }) => api.post('/api/admin/class/check-in', { class_id, code }),
})

const change = () =>
  withEditor(t('Change', '调整'), {
    note: t(
      'A new time, coach or room is told to all who are booked.',
      '时间、教练或教室变更会通知所有已预约的会员。',
    ),
    fields: {
      start: moment(t('Start', '开始时间')),
      ...arrangementFields(venue_id),
      reason: reason([t('Coach unavailable', '教练请假'), t('More demand', '报名人数多')]),
    },
    initial: lesson,
    submit: ({ reason }, changes) => api.post('/api/admin/class/update', { ...changes, class_id, reason }),
  })

const cancel = withReason(
  t('Cancel class', '取消课程'),
  t(
    `Everyone in ${lesson.name} is told, and gets their credits or money back.`,
    `将通知「${lesson.name}」的所有会员，并退还次数或费用。`,
  ),
  (reason) => api.post('/api/admin/class/cancel', { class_id, reason }),
)

const acts = computed((): Acts =>
  isOn() ? [scan, ...(manages ? [addMember, change(), danger(cancel)] : [])] : [],
)

const memberName = ({ name, user_id }: Schemas['RosterLine']) =>
  name ?? (manages ? personName(user_id) : nameOrNone(name))

function memberActs(line: Schemas['RosterLine']): Acts {
  const { user_id, state } = line
  const came = state === 'no_show'
  const who = memberName(line)
  return [
    state === 'booked' &&
      primary(
        atOnce(t('Check in', '签到'), () => api.post('/api/admin/class/check-in', { class_id, user_id })),
      ),
    (state === 'attended' || came) &&
      withReason(came ? t('They came', '改为已到') : t('They did not come', '改为爽约'), who, (reason) =>
        api.post('/api/admin/class/correct-attendance', { class_id, user_id, came, reason }),
      ),
    manages &&
      ['pending', 'booked', 'waiting'].includes(state) &&
      withReason(
        t('Remove', '取消预约'),
        t(`${who} gets their credits or money back.`, `将退还「${who}」的次数或费用。`),
        (reason) => api.post('/api/admin/class/remove-member', { class_id, user_id, reason }),
      ),
  ]
}

const table = pagedTable(
  usePages('/api/admin/class/roster', () => ({ class_id }), 15),
  {
    empty: t('Nobody has booked.', '还没有人预约。'),
    columns: [
      [t('Member', '会员'), memberName],
      [
        t('State', '状态'),
        (line) => [tag(BOOKING_STATES[line.state]), line.position && ` #${line.position}`],
      ],
      lesson.spots > 0 && [t('Spot', '位置号'), (line) => line.spot],
    ],
    acts: memberActs,
  },
)
</script>

<template>
  <div class="stack">
    <p class="note">{{ dotted(period(lesson), `${lesson.booked} / ${lesson.capacity}`, costOf(lesson)) }}</p>
    <ActBar :acts />
    <PagedList :table />
  </div>
</template>
