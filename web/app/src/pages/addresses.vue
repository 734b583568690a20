<script setup lang="ts">
import { ref } from 'vue'

import AddressSheet from '@/accounts/AddressSheet.vue'
import { api } from '@/core/api'
import { addressLine, dotted } from '@/core/format'
import { t } from '@/core/language'
import { useLoad } from '@/core/load'
import { userId } from '@/core/session'

const addresses = useLoad(() => api.all('/api/address/list', {}))
const editing = ref<{ addressId?: string }>()
</script>

<template>
  <UiScreen :title="t('Addresses', '地址')">
    <view v-for="(address, index) in addresses.data" :key="address.address_id" class="card">
      <UiRow icon="place" :title="addressLine(address)" :note="dotted(address.name, address.phone)">
        <UiTag v-if="index === 0" :words="['Default', '默认', 'primary']" />
      </UiRow>
      <view class="wrap">
        <UiButton small :label="t('Edit', '编辑')" @press="editing = { addressId: address.address_id }" />
        <UiButton
          v-if="index > 0"
          small
          :label="t('Make default', '设为默认')"
          :act="() => api.post('/api/address/save', { address_id: address.address_id, as_default: true })"
        />
        <UiButton
          small
          kind="danger"
          :label="t('Remove', '删除')"
          :about="addressLine(address)"
          :confirm="t('Orders that you have placed keep this address.', '删除后不影响已下的订单。')"
          :act="() => api.post('/api/address/remove', { address_id: address.address_id })"
        />
      </view>
    </view>
    <UiState :load="addresses" :empty="t('You have no address yet.', '还没有地址。')" />
    <view v-if="userId" class="dock">
      <UiButton kind="primary" :label="t('Add an address', '新增地址')" @press="editing = {}" />
    </view>
    <AddressSheet
      v-if="editing"
      :address-id="editing.addressId"
      :book="addresses.data ?? []"
      @close="editing = undefined"
    />
  </UiScreen>
</template>
