<script setup lang="ts">
import type { Schemas } from '@shared/routes'
import { computed } from 'vue'

import { type Acts, primary } from '@/core/acts'
import { PUBLIC_URL } from '@/core/api'
import { say, t } from '@/core/language'
import ActBar from '@/parts/ActBar.vue'
import CopyText from '@/parts/CopyText.vue'
import { DRIVERS } from '@/words/devices'

import { linkAccount, unlinkAccount, type Vendor } from './accounts'

const { merchantId, vendor, accounts } = defineProps<{
  merchantId: string
  vendor: Vendor
  accounts: Schemas['VendorAccount'][]
}>()

const account = computed(() => accounts.find(({ driver }) => driver === vendor))
const acts = computed((): Acts => {
  const link = linkAccount(merchantId, vendor, !!account.value)
  return [
    !account.value || account.value.problem ? primary(link) : link,
    account.value?.device_count === 0 && unlinkAccount(merchantId, vendor),
  ]
})
</script>

<template>
  <section class="stack" :aria-label="say(DRIVERS[vendor])">
    <div class="row">
      <strong>{{ say(DRIVERS[vendor]) }}</strong>
      <small>{{ account ? t('Linked', '已绑定') : t('Not linked', '未绑定') }}</small>
      <ActBar :acts />
    </div>
    <el-alert v-if="account?.problem" type="error" :title="account.problem" :closable="false" show-icon />
    <details v-if="account?.callback_path">
      <summary>{{ t('One more step, so that alarms show at once', '还差一步：让门锁报警即时送达') }}</summary>
      <small>
        {{
          t(
            "Set this as your application's callback URL at TTLock. Without it, alarms take up to 6 hours to show.",
            '请把下面的地址填为通通锁应用的回调地址，否则报警最长 6 小时后才能发现。',
          )
        }}
      </small>
      <CopyText :label="t('Callback URL', '回调地址')" :text="PUBLIC_URL + account.callback_path" />
    </details>
  </section>
</template>
