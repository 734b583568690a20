<script setup lang="ts">
import { ref, watch } from 'vue'

import { api } from '@/core/api'
import { addressLine, dotted } from '@/core/format'
import { t } from '@/core/language'
import { useLoad } from '@/core/load'
import { userId } from '@/core/session'
import type { Schemas } from '@shared/routes'

const props = defineProps<{ modelValue?: Schemas['Address']; label: string; startsEmpty?: boolean }>()
const emit = defineEmits<{ 'update:modelValue': [address: Schemas['Address'] | undefined] }>()

const isOpen = ref(false)
const addresses = useLoad(async () => (userId.value ? api.all('/api/address/list', {}) : []))

// The choice follows the address book, since an order goes to the address as it is stored.
watch(
  () => addresses.data,
  (book = []) => {
    const chosen = book.find(({ address_id }) => address_id === props.modelValue?.address_id)
    const fresh = chosen ?? (props.startsEmpty ? undefined : book[0])
    // An equal copy would reset whatever was chosen for this address, such as a time.
    if (JSON.stringify(fresh) !== JSON.stringify(props.modelValue)) emit('update:modelValue', fresh)
  },
)

function choose(address: Schemas['Address']) {
  emit('update:modelValue', address)
  isOpen.value = false
}
</script>

<template>
  <view>
    <UiRow
      icon="place"
      :title="modelValue ? addressLine(modelValue) : t('Choose an address', '请选择地址')"
      :note="dotted(label, modelValue?.name, modelValue?.phone)"
      tappable
      @press="isOpen = true"
    />
    <UiSheet v-if="isOpen" :title="label" @close="isOpen = false">
      <UiRow
        v-for="address in addresses.data"
        :key="address.address_id"
        :title="addressLine(address)"
        :note="dotted(address.name, address.phone)"
        tappable
        @press="choose(address)"
      />
      <UiState :load="addresses" :empty="t('You have no address yet.', '还没有地址。')" />
      <UiButton :label="t('Add or change addresses', '管理地址')" to="addresses" />
    </UiSheet>
  </view>
</template>
