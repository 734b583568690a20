<script setup lang="ts">
import { api } from '@/core/api'
import { explain, tell } from '@/core/feedback'
import { t } from '@/core/language'
import { useList } from '@/core/list'
import { userId } from '@/core/session'
import { openLink } from '@/privacy/gate'
import type { Schemas } from '@shared/routes'

const offers = useList((cursor) => api.get('/api/affiliate/list', { cursor }))

function open({ link_id, url }: Schemas['AffiliateOffer']) {
  // The link opens first, since a browser allows a new tab only straight from a tap.
  openLink(url).catch((error) => tell(explain(error)))
  if (userId.value) api.post('/api/affiliate/click', { link_id }).catch(() => undefined)
}
</script>

<template>
  <UiScreen :title="t('Offers from others', '更多优惠')">
    <view class="card">
      <UiRow
        v-for="offer in offers.data?.items"
        :key="offer.link_id"
        icon="link"
        :title="offer.title"
        :note="offer.description"
        tappable
        @press="open(offer)"
      />
      <UiState :load="offers" :empty="t('None just now.', '暂无优惠。')" />
    </view>
  </UiScreen>
</template>
