<script setup lang="ts">
import { computed } from 'vue'

import { runs } from '@/brand/businesses'
import { useCardProducts } from '@/cards/cards'
import { api } from '@/core/api'
import { dotted } from '@/core/format'
import { say, t } from '@/core/language'
import { useList } from '@/core/list'
import { useLoad } from '@/core/load'
import { go } from '@/core/navigation'
import GymDoor from '@/gym/GymDoor.vue'
import { useGym } from '@/gym/status'
import BalanceHere from '@/members/BalanceHere.vue'
import ClaimCard from '@/members/ClaimCard.vue'
import PackageList from '@/packages/PackageList.vue'
import HouseRules from '@/venues/HouseRules.vue'
import { useVenuePhotos } from '@/venues/photos'
import VenuePhone from '@/venues/VenuePhone.vue'
import { hasGames, useVenues } from '@/venues/venues'
import VenueTerms from '@/venues/VenueTerms.vue'
import { RESOURCE_STATUSES } from '@shared/words'

const props = defineProps<{ venueId: string }>()

const venue = useLoad(() => api.get('/api/venue/detail', { venue_id: props.venueId }))
const photos = useVenuePhotos(() => props.venueId)
const announcements = useList((cursor) =>
  api.get('/api/announcement/list', { venue_id: props.venueId, cursor }),
)
const tables = useLoad(() => api.all('/api/table/list', { venue_id: props.venueId }), { every: 20 })
const venues = useVenues()
const offers = computed(() => venues.data?.find(({ venue_id }) => venue_id === props.venueId))
const isLet = computed(() => runs('visits') && !!(offers.value?.reservations || offers.value?.walk_ins))
const hasClasses = computed(
  () => runs('classes') && (offers.value?.has_classes || !isLet.value || venue.data?.preset === 'gym'),
)
const gym = useGym(() => ({ venue_id: props.venueId }))
const { onOffer: cards } = useCardProducts(() => props.venueId)

const coverOf = (resourceId: string) => photos.data?.by_resource[resourceId]?.[0] ?? ''
</script>

<template>
  <view class="stack">
    <UiState :load="venue" />
    <template v-if="venue.data">
      <UiPhotos v-if="photos.data?.urls.length" :urls="photos.data.urls" :label="t('Photos', '照片')" />
      <view class="hero">
        <view>
          <view class="title">{{ venue.data.name }}</view>
          <view v-if="venue.data.address" class="muted">{{ venue.data.address }}</view>
        </view>
        <UiButton
          v-if="isLet && offers?.reservations"
          kind="bright"
          :label="t('Reserve', '预订')"
          :to="`reserve?venue=${venueId}`"
        />
      </view>
      <slot />
      <UiState :load="venues" />
      <view v-for="post in announcements.data?.items" :key="post.announcement_id" class="notice tone-warning">
        <view class="strong">{{ post.title }}</view>
        {{ post.text }}
      </view>
      <GymDoor v-if="gym.data" :gym="gym.data.status" :phone="gym.data.phone" />
      <PackageList v-if="isLet" :venue-id="venueId" :zone="venue.data.time_zone">
        <UiButton
          v-if="offers?.reservations"
          small
          :label="t('Another day', '选其他日期')"
          :to="`reserve?venue=${venueId}`"
        />
      </PackageList>
      <view v-if="isLet || hasClasses" class="card">
        <UiRow
          icon="voucher"
          :title="t('Use a voucher', '团购验券')"
          :note="t('From Meituan, Douyin or the venue', '美团、抖音或门店发放的券')"
          :to="`voucher?venue=${venueId}`"
        />
        <UiRow
          v-if="cards.length > 0"
          icon="card"
          :title="t('Buy a card', '购卡')"
          :note="dotted(...cards.slice(0, 3).map(({ name }) => name))"
          :to="`card-shop?venue=${venueId}`"
        />
      </view>
      <ClaimCard />
      <BalanceHere :merchant-id="venue.data.merchant_id" />
      <view v-if="isLet" class="card">
        <view class="strong">{{ t('Right now', '当前状态') }}</view>
        <view class="tables">
          <view
            v-for="table in tables.data"
            :key="table.resource_id"
            class="notice centred"
            :class="`tone-${RESOURCE_STATUSES[table.status][2]}`"
            role="button"
            tabindex="0"
            @click="go(`table?resourceId=${table.resource_id}`)"
          >
            <view v-if="coverOf(table.resource_id)" class="cover" aria-hidden="true">
              <UiPhoto :url="coverOf(table.resource_id)" :label="table.name" />
            </view>
            <view class="strong">{{ table.name }}</view>
            {{ say(RESOURCE_STATUSES[table.status]) }}
          </view>
        </view>
        <UiState :load="tables" :empty="t('No rooms or tables yet.', '暂无包厢或球桌。')" />
      </view>
      <view class="card">
        <UiRow
          v-if="hasClasses"
          icon="gym"
          :title="t('Classes and training', '课程与私教')"
          :to="`classes?venue=${venueId}`"
        />
        <UiRow
          v-if="offers?.walk_ins && hasGames(venue.data)"
          icon="partners"
          :title="t('Games that need players', '约球')"
          :to="`games?venue=${venueId}`"
        />
        <UiRow
          icon="coupon"
          :title="t('Coupons', '领券')"
          :to="`coupons?merchant=${venue.data.merchant_id}`"
        />
        <UiRow icon="chat" :title="t('Write to the venue', '联系门店')" :to="`thread?venue=${venueId}`" />
        <UiRow icon="failed" :title="t('Complain', '投诉')" :to="`complaints?venue=${venueId}`" />
      </view>
      <view v-if="venue.data.directions || venue.data.phone" class="card">
        <template v-if="venue.data.directions">
          <view class="strong">{{ t('Finding the door', '到店指引') }}</view>
          <view class="lines">{{ venue.data.directions }}</view>
        </template>
        <VenuePhone :phone="venue.data.phone" />
      </view>
      <VenueTerms :venue="venue.data" :with-rates="isLet" />
      <HouseRules v-if="venue.data.house_rules" :rules="venue.data.house_rules" />
    </template>
  </view>
</template>

<style scoped>
.tables {
  display: grid;
  grid-template-columns: repeat(3, 1fr);
  gap: 8px;
}
.cover {
  height: 64px;
  margin: -10px -12px 6px;
}
</style>
