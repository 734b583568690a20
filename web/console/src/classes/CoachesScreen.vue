<script setup lang="ts">
import type { ItemOf } from '@shared/routes'

import { staffName } from '@/accounts/roles'
import { can, profile } from '@/core/access'
import { danger, primary, withConfirmation, withEditor } from '@/core/acts'
import { api } from '@/core/api'
import { dotted, length } from '@/core/format'
import { t } from '@/core/language'
import { usePages } from '@/core/pages'
import { currentVenue } from '@/core/place'
import { userId } from '@/core/session'
import { choice } from '@/forms/choices'
import { group, switched } from '@/forms/composites'
import { kept, optional } from '@/forms/field'
import { minutes, paragraph, text } from '@/forms/inputs'
import { twoLines } from '@/parts/cells'
import PagedList from '@/parts/PagedList.vue'
import { pagedTable } from '@/parts/table'
import ToolBar from '@/parts/ToolBar.vue'
import { askAboutAffected } from '@/venues/closures'
import { hoursFields } from '@/venues/forms'

import { coachOptions, costFields, costOf } from './course'

const { venue_id } = currentVenue()
const manages = can('manage', { venue_id })

async function teacherOptions() {
  const staff = await api.all('/api/admin/staff/list', { venue_id })
  const names = new Map(
    staff
      .filter(({ grant }) => grant.role !== 'cleaner')
      .map((member) => [member.user_id, staffName(member)]),
  )
  names.set(userId.value!, profile.value?.name ?? t('Myself', '我自己'))
  // Adding one of these again would overwrite their profile.
  for (const { value } of await coachOptions(venue_id)) names.delete(value)
  return [...names].map(([value, label]) => ({ value, label }))
}

function edit(label: string, coach?: ItemOf<'/api/coach/list'>) {
  const training = group({
    name: text(t('Session name', '私教课名称'), { wide: true }),
    minutes: minutes(t('Length', '时长')),
    grid_minutes: optional(minutes(t('Starts every', '时间间隔'))),
    ...costFields(),
    hours: group(hoursFields()),
  })
  return withEditor(label, {
    wide: true,
    fields: {
      coach_id: manages && !coach ? choice(t('Who', '员工'), teacherOptions) : kept(() => userId.value!),
      name: text(t('Name that members see', '对外显示的名字')),
      bio: optional(paragraph(t('About them', '简介'))),
      training: switched(t('Offers personal training', '提供私教'), training, {
        minutes: 60,
        hours: { weekly: [{ from: '09:00', to: '18:00' }] },
      }),
    },
    initial: coach,
    submit: (given, changes) =>
      api.post('/api/admin/coach/set', { ...(coach ? changes : given), coach_id: given.coach_id, venue_id }),
  })
}

const pages = usePages('/api/coach/list', () => ({ venue_id }))
const mayAdd = () => manages || pages.load.data?.items.every(({ coach_id }) => coach_id !== userId.value)

const table = pagedTable(pages, {
  empty: t('No coach is shown to members yet.', '还没有教练。'),
  columns: [
    [t('Coach', '教练'), (coach) => twoLines(coach.name, coach.bio)],
    [
      t('Training', '私教'),
      ({ training }) => training && dotted(training.name, length(training.minutes), costOf(training)),
    ],
  ],
  acts: (coach) => [
    (manages || coach.coach_id === userId.value) && edit(t('Edit', '编辑'), coach),
    manages &&
      danger(
        withConfirmation(
          t('Remove', '移除'),
          t(
            `Members no longer see ${coach.name}. You are asked about any coming classes.`,
            `会员将看不到「${coach.name}」。如有已排课程，下一步将询问如何处理。`,
          ),
          async () => {
            const { coach_id } = coach
            const affected = await askAboutAffected(venue_id, { type: 'remove_coach', coach_id })
            return api.post('/api/admin/coach/remove', { venue_id, coach_id, affected })
          },
        ),
      ),
  ],
})
</script>

<template>
  <ToolBar
    :acts="[
      mayAdd() && primary(edit(manages ? t('Add a coach', '添加教练') : t('Add my profile', '创建我的资料'))),
    ]"
  />
  <PagedList :table />
</template>
