<!-- Whose number it is, so that a slip shows before any money is taken. -->
<script setup lang="ts">
import { yuan } from '@shared/money'

import { api } from '@/core/api'
import { dotted } from '@/core/format'
import { t } from '@/core/language'
import { useLoad } from '@/core/load'
import { nameOrNone } from '@/core/names'

const { venueId, phone } = defineProps<{ venueId: string; phone: string }>()
const found = useLoad(() => api.get('/api/admin/member/list', { venue_id: venueId, search: phone }), {
  input: () => phone,
})
</script>

<template>
  <template v-if="found.data">
    <el-alert v-if="found.data.items[0]" type="success" :closable="false" show-icon>
      {{
        dotted(
          nameOrNone(found.data.items[0].name),
          `${t('Balance', '余额')} ${yuan(found.data.items[0].balance_fen)}`,
        )
      }}
    </el-alert>
    <el-alert v-else type="warning" :closable="false" show-icon>
      {{ t('No member has this number.', '该手机号还不是会员。') }}
    </el-alert>
  </template>
</template>
