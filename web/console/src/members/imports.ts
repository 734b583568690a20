// The sheets with which an owner moves in from another system.

import { yuan } from '@shared/money'
import type { Schemas } from '@shared/routes'

import { zoneOf } from '@/core/access'
import { api } from '@/core/api'
import { day, dotted, length, period } from '@/core/format'
import { t } from '@/core/language'
import { pending } from '@/core/outcome'
import { toggle } from '@/forms/choices'
import { tag, twoLines } from '@/parts/cells'
import type { Fact } from '@/parts/FactList.vue'
import { importSheet, newOrUnchanged } from '@/parts/sheetImport'

import { signedYuan } from './balances'

export const totalFacts = (totals: Schemas['ImportTotals']): Fact[] => [
  [t('Members', '会员人数'), totals.members.toLocaleString('en')],
  [t('Paid balances', '本金合计'), yuan(totals.paid_fen)],
  [t('Bonuses', '赠送合计'), totals.bonus_fen > 0 && yuan(totals.bonus_fen)],
  [t('Points', '积分合计'), totals.points > 0 && totals.points.toLocaleString('en')],
  [t('Credits', '次数合计'), totals.credits > 0 && totals.credits.toLocaleString('en')],
  [t('Cards', '会员卡张数'), !!totals.cards && totals.cards.toLocaleString('en')],
  [t('Time on cards', '卡内时长合计'), !!totals.card_minutes && length(totals.card_minutes)],
]

function passCorrection({ before, left }: Schemas['MemberRow']) {
  if (!before) return null
  const [was, until] = [before.credits, before.expires && day(before.expires)]
  return until
    ? t(
        `It was ${was}, until ${until}. ${left} will be left.`,
        `原为 ${was} 次、${until}到期，更正后剩余 ${left} 次。`,
      )
    : t(`It was ${was}. ${left} will be left.`, `原为 ${was} 次，更正后剩余 ${left} 次。`)
}

function effectOf(row: Schemas['MemberRow']) {
  if (row.outcome === 'unchanged') return t('Skipped: imported already', '已导入过，跳过')
  if (row.outcome === 'new') return t('Added', '新增')
  const { paid_fen, bonus_fen, points } = row.added
  return twoLines(
    tag(['Corrected', '更正', 'warning']),
    dotted(
      paid_fen !== 0 && `${t('Paid balance', '本金')} ${signedYuan(paid_fen)}`,
      bonus_fen !== 0 && `${t('Bonus', '赠送余额')} ${signedYuan(bonus_fen)}`,
      points !== 0 && `${t('Points', '积分')} ${points > 0 ? '+' : ''}${points}`,
      passCorrection(row),
    ),
  )
}

function cardOf({ card }: Schemas['MemberRow']) {
  if (!card) return null
  const { name, minutes, value_fen, expires } = card
  return twoLines(name, dotted(minutes != null && length(minutes), yuan(value_fen), expires && day(expires)))
}

export function importMembers(venue_id: string) {
  return importSheet({
    label: t('Import members', '导入会员'),
    subject: 'members',
    canSkip: true,
    fields: {
      as_new_passes: toggle(t('These are renewals', '作为新次卡导入'), {
        wide: true,
        hint: t(
          'Passes and cards are added. Otherwise a changed row corrects the pass that was imported before',
          '次卡和会员卡均按新卡导入；否则有变化的行将更正之前导入的次卡',
        ),
      }),
    },
    async send(given) {
      const reply = await api.post('/api/admin/import/members', { ...given, venue_id })
      const { import: begun }: { applied: boolean; import?: Schemas['MemberImport'] | null } = reply
      const running = t('The import has begun. You can leave this page.', '已开始导入，您可以离开此页面。')
      return {
        ...reply,
        count: reply.totals.members,
        totals: totalFacts(reply.totals),
        outcome: begun?.state === 'running' ? pending(running) : undefined,
      }
    },
    outcomeOf: (row) => row.outcome,
    columns: [
      [t('Member', '会员'), (row) => twoLines(row.phone, row.name)],
      [t('Paid balance', '本金'), (row) => row.paid_fen != null && yuan(row.paid_fen), 'number'],
      [t('Bonus', '赠送余额'), (row) => row.bonus_fen != null && yuan(row.bonus_fen), 'number'],
      [t('Points', '积分'), (row) => row.points, 'number'],
      [
        t('Credits', '次数'),
        (row) => row.credits > 0 && twoLines(row.credits, row.expires && day(row.expires)),
        'number',
      ],
      [t('Card', '会员卡'), cardOf],
      [t('Effect', '结果'), effectOf],
    ],
  })
}

export function importBookings(venue_id: string) {
  return importSheet({
    label: t('Import bookings', '导入预订'),
    subject: 'bookings',
    canSkip: true,
    fields: {},
    send: (given) => api.post('/api/admin/import/bookings', { ...given, venue_id }),
    outcomeOf: (row) => newOrUnchanged(row),
    columns: [
      [t('Booking', '预订'), (row) => twoLines(row.resource_name, row.phone)],
      [t('Time', '时间'), (row) => period(row.stay, zoneOf({ venue_id }))],
      [t('Price', '订单金额'), (row) => yuan(row.price_fen), 'number'],
      [t('Paid', '已付'), (row) => yuan(row.paid_fen), 'number'],
      [
        t('Effect', '结果'),
        (row) => (row.is_new ? t('New', '新增') : t('Skipped: imported already', '已导入过，跳过')),
      ],
    ],
  })
}
