<script setup lang="ts">
import { api } from '@/core/api'
import { dotted, when } from '@/core/format'
import { t } from '@/core/language'
import { useList } from '@/core/list'
import { invoiceStateOf } from '@/orders/orders'
import { yuan } from '@shared/money'

const invoices = useList((cursor) => api.get('/api/invoice/list', { cursor }))
</script>

<template>
  <UiScreen :title="t('Invoices', '发票')">
    <view class="card">
      <UiRow
        v-for="(invoice, index) in invoices.data?.items"
        :key="index"
        :title="invoice.title"
        :note="dotted(yuan(invoice.amount_fen), when(invoice.asked_at), invoice.number)"
        :to="`order?orderId=${invoice.order_id}`"
      >
        <UiTag :words="invoiceStateOf(invoice)" />
      </UiRow>
      <UiState
        :load="invoices"
        :empty="t('Ask for an invoice on a settled order’s page.', '可在已结算订单的页面申请发票。')"
      />
    </view>
  </UiScreen>
</template>
