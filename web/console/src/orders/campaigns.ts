// Sending a coupon to a group of customers.

import { ApiError } from '@shared/api'
import type { Schemas } from '@shared/routes'

import { scopeName } from '@/core/access'
import { withForm } from '@/core/acts'
import { api } from '@/core/api'
import { dotted } from '@/core/format'
import { say, t } from '@/core/language'
import { pending } from '@/core/outcome'
import { choice } from '@/forms/choices'
import { tagged } from '@/forms/composites'
import { optional } from '@/forms/field'
import { days } from '@/forms/inputs'
import { twoLines } from '@/parts/cells'
import { venueOptions } from '@/venues/limits'
import { GROUPS } from '@/words/offers'

type Audience = Schemas['Audience']
type Who =
  | { group: 'not_seen'; days: number }
  | { group: 'seen'; days: number }
  | { group: 'customers' }
  | { group: 'members' }

const USUAL_DAYS = 30

function audienceName({ group, days, venue_id }: Audience) {
  const span = days ?? USUAL_DAYS
  const names = {
    not_seen: t(`Not seen for ${span} days`, `${span} 天未到店的顾客`),
    seen: t(`Seen within ${span} days`, `${span} 天内到店的顾客`),
  }
  return dotted(
    group === 'not_seen' || group === 'seen' ? names[group] : say(GROUPS[group]),
    venue_id && scopeName({ venue_id }),
  )
}

export function campaignOf({ audience, sent, is_running, was_cut_short }: Schemas['Campaign']) {
  return twoLines(
    audienceName(audience),
    dotted(
      t(`${sent} sent`, `已发 ${sent} 张`),
      is_running && t('Still sending', '发放中'),
      was_cut_short && t('It ran out or ended first', '券已发完或失效，未发给所有人'),
    ),
  )
}

function confirmSending(coupon_id: string, name: string, audience: Audience, people: number) {
  const who = audienceName(audience)
  return withForm(t(`Send to ${people}`, `发给 ${people} 人`), {
    title: name,
    note: t(
      `${who}: ${people}. Each gets one while there are any left, unless they have one already. It cannot be taken back.`,
      `${who}：共 ${people} 人。每人一张，发完为止，已有该券的不再发放。发出后无法撤回。`,
    ),
    fields: {},
    async submit() {
      await api.post('/api/admin/coupon/send', { coupon_id, audience, apply: true })
      return pending(t('It has begun. The list shows how many are sent.', '已开始发放，进度请看列表。'))
    },
  })
}

export function sendCoupon(coupon_id: string, name: string, merchant_id?: string) {
  const span = { days: days(t('Within the last', '最近'), { min: 1 }) }
  return withForm(
    t('Send to a group', '定向发放'),
    {
      quiet: true,
      note: name,
      fields: {
        who: tagged<Who, 'group'>(t('Who', '发放对象'), 'group', {
          not_seen: [say(GROUPS.not_seen), span],
          seen: [say(GROUPS.seen), span],
          customers: [say(GROUPS.customers), {}],
          members: [say(GROUPS.members), {}],
        }),
        venue_id: optional(
          choice(t("Only this venue's", '仅限该门店的顾客'), venueOptions(merchant_id), { wide: true }),
        ),
      },
      initial: { who: { group: 'not_seen', days: USUAL_DAYS } },
      async submit({ who, venue_id }) {
        const audience = { ...who, venue_id }
        const { people } = await api.post('/api/admin/coupon/send', { coupon_id, audience })
        if (people === 0)
          throw new ApiError('NOT_FOUND', t('Nobody is in this group.', '没有符合条件的顾客。'))
        confirmSending(coupon_id, name, audience, people).run()
      },
    },
    t('Count them', '统计人数'),
  )
}
