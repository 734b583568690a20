// Before a change that can strand paid bookings, staff see who is affected and choose what becomes of them.

import { ApiError } from '@shared/api'
import { yuan } from '@shared/money'
import type { Schemas } from '@shared/routes'
import { h } from 'vue'

import { api } from '@/core/api'
import { openDialog } from '@/core/dialogs'
import { dotted, period } from '@/core/format'
import { t } from '@/core/language'
import { personName } from '@/core/names'
import { choice } from '@/forms/choices'
import { defineForm } from '@/forms/form'
import FormView from '@/forms/FormView.vue'
import { optionsOf } from '@/forms/options'
import { eachOnALine } from '@/parts/cells'

type Choice = Schemas['ClosureChoice']

function linesOf({ visits, classes }: Schemas['ClosurePreview']): string[] {
  return [
    ...visits.map((visit) =>
      dotted(visit.resource_name, period(visit.stay), personName(visit.customer_id), yuan(visit.kept_fen)),
    ),
    ...classes.map(({ name, start, end, booked }) =>
      dotted(name, period({ start, end }), t(`${booked} booked`, `${booked} 人已约`)),
    ),
  ]
}

function choiceField({ can_move }: Schemas['ClosurePreview']) {
  const options = optionsOf<Choice>({
    move: ['Move them to a room that is at least as good', '换到同等或更好的位置'],
    refund: ['Cancel and refund them all', '全部取消并退款'],
    keep: ['Keep them as booked', '保留，照常接待'],
  })
  const hint = can_move
    ? t('Any that cannot be moved are told, and go to Cases.', '无法换位的顾客会收到通知，并列入待办事件。')
    : undefined
  const possible = options.filter(({ value }) => can_move || value !== 'move')
  return choice(t('What becomes of them', '如何处理'), possible, { wide: true, hint })
}

/** Gives what to send as `affected`. It fails if staff go back, so that the change is not made. */
export async function askAboutAffected(
  venue_id: string,
  change: Schemas['PlannedClosure'],
): Promise<Choice | undefined> {
  const preview = await api.post('/api/admin/venue/preview-closure', { venue_id, change })
  const count = preview.visits.length + preview.classes.length
  if (count === 0) return undefined
  return new Promise((resolve, reject) => {
    const form = defineForm({
      quiet: true,
      fields: { affected: choiceField(preview) },
      aside: () => h('div', [eachOnALine(linesOf(preview))]),
      submit: async ({ affected }) => resolve(affected),
    })
    const giveUp = () => reject(new ApiError('INVALID_INPUT', t('Nothing was changed.', '未做任何修改。')))
    const label = t('Make the change', '确认修改')
    openDialog(
      t(`Bookings affected: ${count}`, `此修改影响 ${count} 项预订`),
      (close) =>
        h(FormView<{ affected: Choice }>, {
          form,
          label,
          onDone: close,
          onCancel: close,
          onVnodeUnmounted: giveUp,
        }),
      { wide: true },
    )
  })
}
