<script setup lang="ts">
import { can } from '@/core/access'
import { withEditor } from '@/core/acts'
import { api } from '@/core/api'
import { say, t } from '@/core/language'
import { usePages } from '@/core/pages'
import { currentVenue } from '@/core/place'
import { choice } from '@/forms/choices'
import { group, switched } from '@/forms/composites'
import { optionsOf } from '@/forms/options'
import PagedList from '@/parts/PagedList.vue'
import { pagedTable } from '@/parts/table'
import ToolBar from '@/parts/ToolBar.vue'
import type { Venue } from '@/venues/forms'
import { useVenue } from '@/venues/useVenue'
import { HANDOVERS } from '@/words/offers'

import { drinkTable } from './orders'

const { venue_id, merchant_id } = currentVenue()
const venue = useVenue(venue_id)
const table = pagedTable(
  usePages('/api/admin/drinks/list', () => ({ venue_id }), 10),
  drinkTable({ venue_id }),
)

async function shops() {
  const all = await api.all('/api/admin/shop/list', { merchant_id })
  return all.map(({ shop_id, name }) => ({ value: shop_id, label: name }))
}

const service = group({
  shop_id: choice(t('From the stock of', '出货店铺'), shops, {
    wide: true,
    hint: t('Add the shop and its goods under Mall', '店铺和商品请在“商城”中添加'),
  }),
  handover: choice(t('How they are handed over', '取货方式'), optionsOf(HANDOVERS), {
    wide: true,
    hint: t("Add a cabinet's lock under Devices first", '使用饮料柜，请先在“设备”中添加它的锁'),
  }),
})

const settings = (initial: Venue) =>
  withEditor(t('Drinks settings', '点单设置'), {
    fields: { drinks: switched(t('Customers can order from a visit', '顾客可在使用中点单'), service) },
    initial,
    submit: (_, changes) => api.post('/api/admin/venue/update', { ...changes, venue_id }),
  })
</script>

<template>
  <ToolBar
    :heading="t('To bring', '待送达')"
    :acts="[can('own', { merchant_id }) && venue.data && settings(venue.data)]"
  >
    <p v-if="venue.data" class="note">
      {{
        venue.data.drinks
          ? say(HANDOVERS[venue.data.drinks.handover])
          : t('This venue sells no drinks.', '本门店未开启点单。')
      }}
    </p>
  </ToolBar>
  <PagedList :table />
</template>
