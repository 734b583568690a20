<script setup lang="ts">
import { computed, shallowRef } from 'vue'

import { api } from '@/core/api'
import { tell } from '@/core/feedback'
import { dotted, when } from '@/core/format'
import { t } from '@/core/language'
import { userId } from '@/core/session'
import type { Photo } from '@/platform/platform'
import { takePhoto } from '@/privacy/gate'
import { uploadCleaningPhoto } from '@/venues/cleaning-photo'
import { useUnlock } from '@/visits/unlock'
import UnlockNotice from '@/visits/UnlockNotice.vue'
import type { Schemas } from '@shared/routes'

const props = defineProps<{ task: Schemas['CleaningTask']; venueId: string; zone: string }>()

const { state, unlock } = useUnlock()
const isMine = computed(() => props.task.claimed_by === userId.value)

async function claim(street_door: boolean) {
  const claimed = await api.post('/api/admin/cleaning/claim', {
    resource_id: props.task.resource_id,
    street_door,
  })
  if (!claimed.unlock)
    tell(t('The task is yours. That door has no lock to open.', '任务已领取，该处没有门锁。'))
  return claimed.unlock
}

const enter = (isStreet: boolean) => unlock(() => claim(isStreet))

const photo = shallowRef<Photo | null>(null)

async function addPhoto() {
  photo.value = (await takePhoto()) ?? photo.value
}

async function finish() {
  const photo_id = photo.value ? await uploadCleaningPhoto(props.venueId, photo.value) : undefined
  await api.post('/api/admin/cleaning/finish', { resource_id: props.task.resource_id, photo_id })
}
</script>

<template>
  <view class="card">
    <UiRow
      icon="cleaning"
      :title="task.resource_name"
      :note="
        dotted(
          `${t('Since', '开始于')} ${when(task.since, zone)}`,
          task.needs_confirmation && t('Off sale until you finish', '完成后才可售'),
        )
      "
    >
      <UiTag
        v-if="task.claimed_by"
        :words="isMine ? ['Yours', '我已领取', 'success'] : ['Taken', '他人已领', 'info']"
      />
    </UiRow>
    <UnlockNotice v-if="state !== 'idle'" :state="state" />
    <UiRow v-if="photo" :photo="photo.url" :title="t('Sent when you finish', '完成时一并提交')">
      <UiButton small :label="t('Remove', '移除')" @press="photo = null" />
    </UiRow>
    <view v-if="isMine || !task.claimed_by" class="pair">
      <UiButton :label="t('Open the street door', '打开大门')" :act="() => enter(true)" />
      <UiButton
        :kind="isMine ? undefined : 'primary'"
        :label="isMine ? t('Open the door', '开门') : t('Take it and open', '领取并开门')"
        :act="() => enter(false)"
      />
      <UiButton
        v-if="isMine"
        :label="photo ? t('Take another', '重拍') : t('Add a photo', '拍照')"
        :act="addPhoto"
      />
      <UiButton v-if="isMine" kind="primary" :label="t('It is clean', '已打扫完')" :act="finish" />
    </view>
  </view>
</template>
