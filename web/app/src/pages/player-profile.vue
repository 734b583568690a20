<script setup lang="ts">
import { computed } from 'vue'

import ReviewNotice from '@/accounts/ReviewNotice.vue'
import { api } from '@/core/api'
import { nullIfBlank, useDraft } from '@/core/draft'
import { t } from '@/core/language'
import { useLoad } from '@/core/load'
import { goBack } from '@/core/navigation'
import { choicesOf } from '@/core/options'
import { GENDERS, STYLES } from '@/games/words'
import { hasGames, useVenues } from '@/venues/venues'
import type { Schemas } from '@shared/routes'

const profile = useLoad(() => api.get('/api/partner/profile', {}))

const blank = {
  nickname: '',
  bio: '',
  city: '',
  venue_id: '',
  is_findable: true,
  level: 1,
  style: undefined as Schemas['Style'] | undefined,
  gender: undefined as Schemas['Gender'] | undefined,
}
const draft = useDraft(blank, () => {
  const own = profile.data
  if (!own?.player?.nickname) return undefined
  const { nickname, bio, city, level, style, gender } = own.player
  const fields = {
    nickname,
    bio: bio ?? '',
    city: city ?? '',
    venue_id: own.venue_id ?? '',
    is_findable: own.is_findable,
    level: level ?? 1,
    style: style ?? undefined,
    gender: gender ?? undefined,
  }
  return { fields, revision: own.revision }
})
const { form } = draft

const venues = useVenues()
const venueChoices = computed(() =>
  (venues.data ?? [])
    .filter((venue) => venue.walk_ins && hasGames(venue))
    .map(({ venue_id, name }) => ({ value: venue_id, label: name })),
)

async function save() {
  await draft.save(({ bio, city, venue_id, ...changes }, revision) =>
    api.post('/api/partner/save', {
      ...changes,
      bio: nullIfBlank(bio),
      city: nullIfBlank(city),
      venue_id: nullIfBlank(venue_id),
      revision,
    }),
  )
  goBack()
}
</script>

<template>
  <UiScreen :title="t('Player profile', '球友资料')" :load="profile">
    <ReviewNotice v-if="profile.data?.review" :review="profile.data.review" />
    <view class="card">
      <UiField v-model="form.nickname" field="nickname" :label="t('Nickname', '昵称')" :most="20" />
      <UiField v-model="form.bio" field="bio" long :label="t('About you', '简介')" :most="140" />
      <UiField v-model="form.city" field="city" :label="t('City', '城市')" />
      <view class="muted">
        {{ t('Others see new text once staff have approved it.', '新内容经审核后才会公开。') }}
      </view>
    </view>
    <view class="card">
      <UiRow :title="t('Level', '水平')" :note="t('From 1, a beginner, to 9', '1 为新手，最高 9')">
        <UiStepper v-model="form.level" :label="t('level', '水平')" :least="1" :most="9" />
      </UiRow>
      <UiChoices v-model="form.style" :label="t('Style', '风格')" :choices="choicesOf(STYLES)" />
      <UiChoices v-model="form.gender" :label="t('Gender', '性别')" :choices="choicesOf(GENDERS)" />
      <UiChoices
        v-model="form.venue_id"
        :label="t('Where you usually play (not shown)', '常去门店（不公开）')"
        :choices="venueChoices"
      />
      <UiChoices
        v-model="form.is_findable"
        :label="t('Suggest you to others', '是否推荐给他人')"
        :choices="[
          { value: true, label: t('Yes', '是') },
          { value: false, label: t('No', '否') },
        ]"
      />
    </view>
    <view class="dock">
      <UiButton kind="primary" :label="t('Save', '保存')" :disabled="!form.nickname.trim()" :act="save" />
    </view>
  </UiScreen>
</template>
