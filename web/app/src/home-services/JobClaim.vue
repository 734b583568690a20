<script setup lang="ts">
import { dotted } from '@/core/format'
import { t } from '@/core/language'
import { yuan } from '@shared/money'
import type { Schemas } from '@shared/routes'
import type { Words } from '@shared/words'

type Claim = NonNullable<Schemas['Job']['claim']>

defineProps<{ claim: Claim; claimedFen: number }>()

const VERDICTS: Words<Claim['verdict']> = {
  pending: ['In review', '审核中', 'warning'],
  refunded: ['Refunded', '已退款', 'success'],
  rejected: ['Rejected', '已驳回', 'danger'],
}
</script>

<template>
  <UiRow
    :title="t('Claim for a refund', '退款申请')"
    :note="
      dotted(
        t(`${yuan(claimedFen)} claimed`, `申请 ${yuan(claimedFen)}`),
        claim.refunded_fen && t(`${yuan(claim.refunded_fen)} refunded`, `已退 ${yuan(claim.refunded_fen)}`),
      )
    "
  >
    <UiTag :words="VERDICTS[claim.verdict]" />
  </UiRow>
</template>
