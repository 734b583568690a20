<script setup lang="ts">
import { can } from '@/core/access'
import { atOnce, primary, withForm } from '@/core/acts'
import { api } from '@/core/api'
import { putFile } from '@/core/files'
import { when } from '@/core/format'
import { t } from '@/core/language'
import { personName } from '@/core/names'
import { pending } from '@/core/outcome'
import { usePages } from '@/core/pages'
import { currentVenue } from '@/core/place'
import { userId } from '@/core/session'
import type { Send } from '@/forms/FilePicker.vue'
import { image } from '@/forms/uploads'
import { twoLines } from '@/parts/cells'
import PagedList from '@/parts/PagedList.vue'
import { pagedTable } from '@/parts/table'

import CleaningMonth from './CleaningMonth.vue'
import { awaitUnlock } from './confirmations'

const { venue_id } = currentVenue()
const manages = can('manage', { venue_id })

function cleanerName(cleanerId: string | null | undefined) {
  if (!cleanerId) return t('Nobody yet', '待认领')
  if (cleanerId === userId.value) return t('You', '我')
  return manages ? personName(cleanerId) : t('Someone else', '其他人')
}

const sendPhoto: Send = async (file, media_type) =>
  putFile(
    file,
    media_type,
    await api.post('/api/admin/cleaning/upload', { venue_id, media_type, bytes: file.size }),
  )

const finishWithPhoto = (resource_id: string) =>
  withForm(t('Finish with a photo', '拍照并完成'), {
    fields: { photo_id: image(t('Photo', '照片'), { send: sendPhoto }) },
    submit: (given) => api.post('/api/admin/cleaning/finish', { ...given, resource_id }),
  })

const table = pagedTable(
  usePages('/api/admin/cleaning/list', () => ({ venue_id }), 15),
  {
    empty: t('Everything is clean.', '没有待清洁的房间。'),
    columns: [
      [
        t('Room or table', '包厢/球桌'),
        (task) =>
          twoLines(
            task.resource_name,
            task.needs_confirmation && t('Walk-ins wait for this', '确认清洁后才能开台'),
          ),
      ],
      [t('Since', '开始于'), (task) => when(task.since)],
      [t('Cleaner', '保洁员'), (task) => cleanerName(task.claimed_by)],
    ],
    acts({ resource_id, resource_name, claimed_by }) {
      const isMine = claimed_by === userId.value
      const claim = (street_door: boolean) => async () => {
        const { unlock } = await api.post('/api/admin/cleaning/claim', { resource_id, street_door })
        if (unlock) return awaitUnlock(street_door ? t('Street door', '大门') : resource_name, unlock)
        return pending(
          t('The task is yours. There is no lock to open.', '已认领。此处没有可远程打开的门锁。'),
        )
      }
      return [
        (isMine || manages) &&
          primary(
            atOnce(t('It is clean', '清洁完成'), () =>
              api.post('/api/admin/cleaning/finish', { resource_id }),
            ),
          ),
        isMine && finishWithPhoto(resource_id),
        (isMine || !claimed_by) &&
          atOnce(isMine ? t('Open door', '开门') : t('Take it and open', '认领并开门'), claim(false)),
        (isMine || !claimed_by) && atOnce(t('Street door', '开大门'), claim(true)),
      ]
    },
  },
)
</script>

<template>
  <PagedList :table />
  <CleaningMonth :venue-id="venue_id" :cleaner-name />
</template>
