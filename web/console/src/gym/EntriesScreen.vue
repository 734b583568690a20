<script setup lang="ts">
import type { Phrase } from '@shared/language'
import type { Schemas } from '@shared/routes'
import type { Words } from '@shared/words'

import { prepared, withEditor } from '@/core/acts'
import { api } from '@/core/api'
import { when } from '@/core/format'
import { say, t } from '@/core/language'
import { memberName, personName } from '@/core/names'
import { usePages } from '@/core/pages'
import { currentVenue } from '@/core/place'
import { group } from '@/forms/composites'
import { minutes, whole } from '@/forms/inputs'
import { tag, twoLines } from '@/parts/cells'
import PagedList from '@/parts/PagedList.vue'
import { pagedTable } from '@/parts/table'
import ToolBar from '@/parts/ToolBar.vue'

const REASONS: Record<Schemas['EntryReason'], Phrase> = {
  staff: ['Staff', '员工'],
  card: ['Card', '会员卡'],
  class: ['Class', '课程'],
}
const UNLOCKS: Words<Schemas['DeviceProgress']> = {
  pending: ['Waiting for the lock', '等待门锁确认', 'warning'],
  confirmed: ['Opened', '已开门', 'success'],
  failed: ['Not opened', '未能开门', 'danger'],
}

const { venue_id } = currentVenue()

const entrance = group({
  before_class_minutes: minutes(t('Opens before a class by', '课前可进门'), { min: 0 }),
  after_class_minutes: minutes(t('Opens after a class for', '课后可进门'), { min: 0 }),
  capacity: whole(t('People who make it full', '满员人数'), {
    min: 1,
    wide: true,
    hint: t('For showing how busy it is. Nobody is turned away', '仅用于显示拥挤程度，不会拒绝进门'),
  }),
  usual_stay_minutes: minutes(t('Usual stay', '平均停留时长'), {
    wide: true,
    hint: t(
      'Someone counts as inside for this long, and can come back in',
      '进门后这段时间内计为在场，再次进门不重复计次',
    ),
  }),
} satisfies Record<keyof Schemas['EntranceRules'], unknown>)

const settings = prepared(t('Street door settings', '大门设置'), async (label) =>
  withEditor(label, {
    fields: { entrance },
    initial: await api.get('/api/admin/venue/detail', { venue_id }),
    submit: (_, changes) => api.post('/api/admin/venue/update', { ...changes, venue_id }),
  }),
)

const table = pagedTable(
  usePages('/api/admin/gym/entries', () => ({ venue_id }), 15),
  {
    empty: t('Nobody has come in yet.', '暂无进门记录。'),
    columns: [
      [
        t('Who', '进门人'),
        ({ reason, user_id }) => (reason === 'card' ? memberName(user_id, venue_id) : personName(user_id)),
      ],
      [t('Time', '时间'), (entry) => when(entry.at)],
      [t('Let in by', '进门凭证'), (entry) => twoLines(say(REASONS[entry.reason]), entry.title)],
      [t('Lock', '门锁'), ({ progress }) => progress && tag(UNLOCKS[progress])],
    ],
  },
)
</script>

<template>
  <ToolBar :acts="[settings]">
    <p class="note">
      {{
        t(
          'The street door opens for a period card, around a booked class, and for staff. Print its code under QR codes.',
          '持期限卡的会员、已约课的学员和员工可扫码开大门。大门的二维码请在“二维码”中打印。',
        )
      }}
    </p>
  </ToolBar>
  <PagedList :table />
</template>
