<script setup lang="ts">
import { computed } from 'vue'

import { runs } from '@/brand/businesses'
import { api } from '@/core/api'
import { dotted, when } from '@/core/format'
import { named, t } from '@/core/language'
import { useLoad } from '@/core/load'
import { userId } from '@/core/session'
import { isOnOffer, pageOf, VIEWED_ICONS } from '@/loyalty/browsing'
import type { Schemas } from '@shared/routes'
import { millis } from '@shared/time'

const again = useLoad(async () => (userId.value ? api.all('/api/order/again', {}) : []))
const offered = computed(() =>
  (again.data ?? []).filter(({ sight, stay }) => (stay ? runs('visits') : isOnOffer(sight))),
)

function destination({ sight, stay }: Schemas['BookAgain']): string {
  if (sight.of !== 'venue' || !stay) return pageOf(sight)
  return `table?resourceId=${stay.resource_id}&start=${millis(stay.start)}&minutes=${stay.minutes}`
}
</script>

<template>
  <view v-if="offered.length > 0" class="card">
    <view class="strong">{{ t('Book again', '再来一单') }}</view>
    <UiRow
      v-for="(thing, index) in offered"
      :key="index"
      :icon="VIEWED_ICONS[thing.sight.of]"
      :title="dotted(named(thing.name), thing.stay?.resource_name)"
      :note="
        thing.stay
          ? when(thing.stay.start, thing.stay.time_zone)
          : t(`Last on ${when(thing.last_at)}`, `上次 ${when(thing.last_at)}`)
      "
      :to="destination(thing)"
    />
  </view>
</template>
