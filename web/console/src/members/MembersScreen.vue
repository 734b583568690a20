<script setup lang="ts">
import { yuan } from '@shared/money'
import { ref, watch } from 'vue'
import { useRouter } from 'vue-router'

import { can, scopeName } from '@/core/access'
import { type Acts, atOnce, primary } from '@/core/acts'
import { today, when } from '@/core/format'
import { t } from '@/core/language'
import { customerName, maskedPhone } from '@/core/names'
import { usePages } from '@/core/pages'
import { currentVenue } from '@/core/place'
import { sells } from '@/core/platform'
import { exportWorkbook } from '@/money/workbooks'
import { memberLink, twoLines } from '@/parts/cells'
import PagedList from '@/parts/PagedList.vue'
import { pagedTable } from '@/parts/table'
import ToolBar from '@/parts/ToolBar.vue'

import { ofWhichBonus } from './balances'
import { payerByPhone } from './payers'
import { topUp } from './storedValue'

const TYPING_PAUSE_MS = 300

const router = useRouter()
const { venue_id, merchant_id } = currentVenue()
const typed = ref('')
const search = ref('')
watch(typed, (_, __, onCleanup) => {
  const timer = setTimeout(() => (search.value = typed.value.trim()), TYPING_PAUSE_MS)
  onCleanup(() => clearTimeout(timer))
})

const manages = can('manage', { venue_id })
const acts: Acts = [
  manages && primary(topUp(venue_id, payerByPhone(venue_id))),
  manages && { label: t('Import members', '导入会员'), run: () => router.push('/imports') },
  can('read_merchant', { merchant_id }) &&
    atOnce(t('Export members', '导出会员'), () =>
      exportWorkbook(`${scopeName({ merchant_id })} ${t('Members', '会员')} ${today()}`, {
        subject: 'members',
        merchant_id,
      }),
    ),
]

const table = pagedTable(
  usePages('/api/admin/member/list', () => ({ venue_id, search: search.value })),
  {
    empty: t('No members found.', '没有找到会员。'),
    columns: [
      [t('Member', '会员'), (member) => memberLink(member.user_id, venue_id, customerName(member))],
      [t('Phone', '手机号'), (member) => maskedPhone(member.phone_ending)],
      [t('Joined', '加入时间'), (member) => when(member.joined_at)],
      sells('classes') && [t('Credits', '剩余次数'), (member) => member.credits || null, 'number'],
      [t('Points', '积分'), (member) => member.points || null, 'number'],
      [
        t('Balance', '余额'),
        (member) => twoLines(yuan(member.balance_fen), ofWhichBonus(member.bonus_fen)),
        'number',
      ],
    ],
  },
)
</script>

<template>
  <ToolBar :acts>
    <el-input
      v-model="typed"
      clearable
      maxlength="60"
      :aria-label="t('Find a member', '查找会员')"
      :placeholder="t('Start of a name, phone, or its last 4 digits', '姓名开头、手机号或其后四位')"
    />
  </ToolBar>
  <PagedList :table />
</template>

<style scoped>
.el-input {
  width: min(340px, 100vw - 24px);
}
</style>
