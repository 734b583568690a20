import type { Phrase } from '@shared/language'
import type { Schemas } from '@shared/routes'
import type { Words } from '@shared/words'

export const PERIODS: Record<Exclude<Schemas['CardKind'], 'hours'>, Phrase> = {
  day: ['Day ticket', '单日票'],
  month: ['Month card', '月卡'],
  quarter: ['Quarter card', '季卡'],
  year: ['Year card', '年卡'],
}

export const CARD_KINDS: Record<Schemas['CardKind'], Phrase> = { hours: ['Hour card', '小时卡'], ...PERIODS }

export const SOURCES: Record<Schemas['VoucherSource'], Phrase> = {
  meituan: ['Meituan', '美团'],
  douyin: ['Douyin', '抖音'],
  own: ['Own codes', '自有券'],
}

export const VOUCHER_WAYS: Record<Schemas['VoucherWay'], Phrase> = {
  platform: ['Checked with the platform', '平台验券'],
  staff: ['Recorded by staff', '员工登记'],
  upload: ['Uploaded code', '导入的券码'],
}

export const REDEMPTION_STATES: Words<Schemas['RedemptionState']> = {
  held: ['Waiting for payment', '待支付', 'warning'],
  sent: ['Asking the platform', '验券中', 'primary'],
  redeemed: ['Redeemed', '已核销', 'success'],
  undoing: ['Undoing', '撤销中', 'warning'],
  undone: ['Undone', '已撤销', 'info'],
  refused: ['Refused', '核销失败', 'danger'],
  abandoned: ['Not used', '未使用', 'info'],
}

export const HANDOVERS: Record<Schemas['Handover'], Phrase> = {
  shelf: ['Taken from a shelf', '货架自取'],
  cabinet: ['A cabinet opens on payment', '付款后饮料柜开锁'],
  staff: ['Brought by staff', '员工送达'],
}

export const GROUPS: Record<Schemas['Group'], Phrase> = {
  not_seen: ['Not seen lately', '近期未到店的顾客'],
  seen: ['Seen lately', '近期到店的顾客'],
  customers: ['All who have paid', '所有消费过的顾客'],
  members: ['Members', '全部会员'],
}
