<script setup lang="ts">
import { computed, reactive, ref } from 'vue'

import { isPhone } from '@/account/phone'
import { api } from '@/core/api'
import { t } from '@/core/language'
import { platform } from '@platform'
import type { Schemas } from '@shared/routes'

const props = defineProps<{ address?: Schemas['Address'] }>()
const emit = defineEmits<{ close: [] }>()

const form = reactive({ name: '', phone: '', district: '', line: '', ...props.address })
const position = ref(props.address?.position)
const isComplete = computed(
  () => form.name.trim() && isPhone(form.phone) && form.district.trim() && form.line.trim() && position.value,
)

const pin = async () => (position.value = await platform.pickPlace())

async function save() {
  await api.post('/api/address/save', { ...form, position: position.value! })
  emit('close')
}
</script>

<template>
  <UiSheet :title="t('Address', '地址')" @close="emit('close')">
    <view class="pair">
      <UiField v-model="form.name" :label="t('Name', '联系人')" />
      <UiField v-model="form.phone" type="number" :most="11" :label="t('Mobile number', '手机号')" />
    </view>
    <UiField v-model="form.district" :label="t('District', '区县')" />
    <UiField v-model="form.line" :most="200" :label="t('Street, building and door', '详细地址')" />
    <UiRow
      icon="place"
      :title="position ? t('Position set', '已定位') : t('No position yet', '尚未定位')"
      :note="t('It finds the workers who are near.', '用于匹配附近的师傅。')"
    >
      <UiButton small :label="t('Locate', '定位')" :act="pin" />
    </UiRow>
    <UiButton kind="primary" :label="t('Save', '保存')" :disabled="!isComplete" :act="save" />
  </UiSheet>
</template>
