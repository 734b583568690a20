<script setup lang="ts">
import type { Phrase } from '@shared/language'

import { act, ADMINISTRATOR, isBusy, type Login } from './dev'
import { t } from './language'

type Client = 'console' | 'app'

const cleaner: Login = { name: '保洁刘姐', grant: { role: 'cleaner', venue_id: 'ktv' } }
const CLIENTS: { client: Client; title: Phrase; people: [Phrase, Login][] }[] = [
  {
    client: 'console',
    title: ['Console', '管理后台'],
    people: [
      [['Administrator', '平台管理员'], ADMINISTRATOR],
      [
        ['Venue owner', '门店老板'],
        { name: '林老板', grant: { role: 'merchant_owner', merchant_id: 'demo' } },
      ],
      [
        ['Shop owner', '商城商家'],
        { name: '何掌柜', grant: { role: 'merchant_owner', merchant_id: 'merchant-a' } },
      ],
      [['Manager', '店长'], { name: '郑店长', grant: { role: 'venue_manager', venue_id: 'pool' } }],
      [['Accountant', '会计'], { name: '孙会计', grant: { role: 'accountant', merchant_id: 'demo' } }],
      [['Coach', '教练'], { name: '高教练', grant: { role: 'coach', venue_id: 'gym' } }],
      [['Cleaner', '保洁'], cleaner],
    ],
  },
  {
    client: 'app',
    title: ['Phone app', '手机端'],
    people: [
      [['Customer', '顾客'], { name: '王磊', credits: 5 }],
      [['Another customer', '另一位顾客'], { name: '李娜', credits: 5 }],
      [['Worker', '服务人员'], { name: '吴师傅', role: 'worker' }],
      [['Another worker', '另一位服务人员'], { name: '钱师傅', role: 'worker' }],
      [['Cleaner', '保洁'], cleaner],
    ],
  },
]

async function enter(client: Client, login: Login): Promise<void> {
  const session = await act('login', login)
  if (!session) return
  localStorage.setItem(`nightdesk.${client}.session`, JSON.stringify(session))
  window.open(`/${client}/`, '_blank')
}
</script>

<template>
  <section v-for="{ client, title, people } in CLIENTS" :key="client" :aria-label="t(...title)">
    <h2>
      <a :href="`/${client}/`" target="_blank">{{ t(...title) }}</a>
    </h2>
    <p class="quiet">{{ t('Open it as:', '选择身份进入：') }}</p>
    <div class="row">
      <button
        v-for="[who, login] in people"
        :key="login.name"
        :disabled="isBusy"
        @click="enter(client, login)"
      >
        {{ t(...who) }}
      </button>
    </div>
  </section>
</template>
