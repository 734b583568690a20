<script setup lang="ts">
import { computed, ref } from 'vue'

import { isPhone } from '@/accounts/phone'
import PlaceSheet from '@/accounts/PlaceSheet.vue'
import { api } from '@/core/api'
import { useDraft } from '@/core/draft'
import { t } from '@/core/language'
import { pickPlace } from '@/privacy/gate'
import type { ItemOf, Schemas } from '@shared/routes'

const props = defineProps<{ addressId?: string; book: ItemOf<'/api/address/list'>[] }>()
const emit = defineEmits<{ close: [] }>()

const blank = {
  name: '',
  phone: '',
  district: '',
  line: '',
  position: undefined as Schemas['Position'] | undefined,
}
const draft = useDraft(blank, () => {
  const stored = props.book.find(({ address_id }) => address_id === props.addressId)
  if (!stored) return undefined
  const { name, phone, district, line, position, revision } = stored
  return { fields: { name, phone, district, line, position }, revision }
})
const { form } = draft
const isOnMap = ref(false)

const landmarks = computed(() => props.book.map(({ line, position }) => ({ name: line, position })))
const isComplete = computed(
  () => form.name.trim() && isPhone(form.phone) && form.district.trim() && form.line.trim() && form.position,
)

async function chooseOnMap() {
  if (pickPlace) form.position = (await pickPlace(form.position)) ?? form.position
  else isOnMap.value = true
}

function pin(position: Schemas['Position']) {
  form.position = position
  isOnMap.value = false
}

async function save() {
  await draft.save((changes, revision) =>
    api.post('/api/address/save', { address_id: props.addressId, ...changes, revision }),
  )
  emit('close')
}
</script>

<template>
  <PlaceSheet
    v-if="isOnMap"
    :from="form.position"
    :landmarks="landmarks"
    @pick="pin"
    @close="isOnMap = false"
  />
  <UiSheet v-else :title="t('Address', '地址')" @close="emit('close')">
    <view class="pair">
      <UiField v-model="form.name" field="name" :label="t('Name', '联系人')" />
      <UiField
        v-model="form.phone"
        field="phone"
        type="number"
        :most="11"
        :label="t('Mobile number', '手机号')"
      />
    </view>
    <UiField v-model="form.district" field="district" :label="t('District', '区县')" />
    <UiField
      v-model="form.line"
      field="line"
      :most="200"
      :label="t('Street, building and door', '详细地址')"
    />
    <UiRow
      icon="place"
      :title="form.position ? t('Position set', '已定位') : t('No position yet', '尚未定位')"
      :note="t('It finds workers nearby, and prices an errand.', '用于匹配附近的师傅和计算跑腿距离。')"
    >
      <UiButton small :label="t('Choose on the map', '地图选点')" :act="chooseOnMap" />
    </UiRow>
    <UiButton kind="primary" :label="t('Save', '保存')" :disabled="!isComplete" :act="save" />
  </UiSheet>
</template>
