import type { Phrase } from '@shared/language'
import type { Schemas } from '@shared/routes'
import type { Words } from '@shared/words'

export const COLLECTIONS: Record<Schemas['Collection'], Phrase> = {
  direct: ["The operator's account", '运营方的账户'],
  own_account: ["The merchant's own account", '商户自己的账户'],
}

export const ONBOARDING_STATES: Words<Schemas['OnboardingState']> = {
  sending: ['Being sent', '提交中', 'primary'],
  not_sent: ['Not taken', '未受理', 'danger'],
  reviewing: ['In review', '审核中', 'primary'],
  needs_verifying: ['To verify', '待验证账户', 'warning'],
  needs_signing: ['To sign', '待签约', 'warning'],
  approved: ['Approved', '已开通', 'success'],
  rejected: ['Rejected', '已驳回', 'danger'],
}

export const MOVEMENT_KINDS: Record<Schemas['MovementKind'], Phrase> = {
  subsidy: ['Subsidy paid in', '平台补差'],
  share: ['Commission shared', '佣金分账'],
  release: ['The rest released', '解冻剩余资金'],
  share_return: ['Commission returned', '分账回退'],
  subsidy_return: ['Subsidy returned', '补差回退'],
}

export const MOVEMENT_STATES: Words<Schemas['MovementState']> = {
  pending: ['Under way', '处理中', 'primary'],
  made: ['Done', '已完成', 'success'],
  failed: ['Failed', '失败', 'danger'],
  withdrawn: ['No longer needed', '已撤销', 'info'],
}
