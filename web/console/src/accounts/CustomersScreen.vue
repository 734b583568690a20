<script setup lang="ts">
import { computed, ref } from 'vue'

import { when } from '@/core/format'
import { t } from '@/core/language'
import { maskedPhone, nameOrNone } from '@/core/names'
import { usePages } from '@/core/pages'
import { currentScope } from '@/core/place'
import { customerLink } from '@/parts/cells'
import PagedList from '@/parts/PagedList.vue'
import { pagedTable } from '@/parts/table'

const scope = currentScope()
const typed = ref('')
const phone = computed(() => /1\d{10}$/.exec(typed.value.normalize('NFKC').replace(/\D/g, ''))?.[0])

const table = pagedTable(
  usePages('/api/admin/customer/list', () => ({ ...scope, phone: phone.value })),
  {
    empty: t('No customers found.', '没有找到顾客。'),
    columns: [
      [t('Customer', '顾客'), (customer) => customerLink(customer.user_id, nameOrNone(customer.name))],
      [t('Phone', '手机号'), (customer) => maskedPhone(customer.phone_ending)],
      [t('Signed up', '注册时间'), (customer) => when(customer.signed_up_at)],
    ],
  },
)
</script>

<template>
  <el-input
    v-model="typed"
    type="tel"
    clearable
    :aria-label="t('Phone', '手机号')"
    :placeholder="t('Find by whole phone number', '输入完整手机号查找')"
  />
  <PagedList :table />
</template>

<style scoped>
.el-input {
  max-width: 400px;
}
</style>
