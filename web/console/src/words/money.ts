import type { Phrase } from '@shared/language'
import type { Schemas } from '@shared/routes'
import type { Words } from '@shared/words'

export const ACCOUNTS: Record<string, Phrase> = {
  provider: ['WeChat Pay', '微信支付'],
  cash: ['Cash', '现金'],
  bank: ['Bank', '银行'],
  opening_balance: ['Opening balances', '期初转入'],
  debt: ['Owed by customers', '顾客欠款'],
  prepaid: ['Prepaid', '预收款'],
  deposit: ['Deposits', '押金'],
  refund_due: ['Refunds due', '应退款'],
  wallet: ['Wallets', '钱包余额'],
  wallet_bonus: ['Wallet bonuses', '钱包赠送'],
  stored_value: ['Stored value', '会员储值'],
  stored_bonus: ["Members' bonuses", '会员赠送余额'],
  frozen: ['Frozen', '冻结款'],
  merchant_income: ['Merchant income', '商户收入'],
  worker_income: ['Worker income', '服务人员收入'],
  commission: ['Commission', '平台佣金'],
  paid_out: ['Paid out', '已结算'],
  subsidy: ['Subsidy', '平台补贴'],
  merchant_subsidy: ["Merchant's subsidy", '商户补贴'],
  provider_fees: ['WeChat fees', '微信手续费'],
  written_off: ['Written off', '坏账核销'],
  meituan_receivable: ['Owed by Meituan', '美团应收款'],
  douyin_receivable: ['Owed by Douyin', '抖音应收款'],
  vouchers_paid: ['Received for vouchers', '团购券已收款'],
  seller_account: ["In the merchant's own account", '商户账户已收款'],
  seller_unsettled: ["Unsettled in the merchant's account", '商户账户待结算款'],
  seller_fees: ["Merchant's WeChat fees", '商户微信手续费'],
  wages: ["Worker's pay, from the merchant", '商户应付人员报酬'],
  voucher_fees: ["Platforms' fees", '团购平台手续费'],
}

export const CAUSES: Record<Schemas['Cause'], Phrase> = {
  payment_received: ['Payment received', '收款'],
  deposit_held: ['Deposit held', '收取押金'],
  refund_promised: ['Refund promised', '发起退款'],
  refund_confirmed: ['Refund confirmed', '退款到账'],
  earned: ['Earned', '确认收入'],
  settled: ['Settled', '订单结算'],
  fee_reduced: ['Refund or waiver', '退费或减免'],
  debt_written_off: ['Debt written off', '欠款核销'],
  bonus: ['Bonus', '奖励'],
  frozen: ['Frozen', '冻结'],
  thawed: ['Released', '解冻'],
  provider_fees: ['WeChat fees', '微信手续费'],
  paid_out: ['Paid out', '结算打款'],
  shared: ['Shared', 'AA 分摊'],
  // Most often an imported balance, which its member has claimed by signing in.
  wallet_moved: ['Earlier balance brought over', '原有余额转入'],
  bonus_forfeited: ['Bonus forfeited', '赠送金作废'],
  imported: ['Imported', '导入'],
  import_undone: ['Import undone', '撤销导入'],
  cash_top_up: ['Top-up for cash', '现金充值'],
  adjusted: ['Balance adjusted', '调整余额'],
  paid_back: ['Balance paid back', '退还余额'],
  damage_charged: ['Damage charged', '损坏赔偿'],
  commission_shared: ['Commission shared or returned', '佣金分账或回退'],
  subsidy_paid: ['Subsidy paid or returned', '平台补差或回退'],
  released: ['Released to the merchant', '商户资金解冻'],
  withdrawn: ['Settled to the bank', '提现到银行'],
  voucher_payout: ['Payout for vouchers', '团购回款'],
}

export const WECHAT_CHANNELS: Record<string, Phrase> = {
  mini_program: ['Mini-program', '小程序'],
  jsapi: ['Page in WeChat', '公众号'],
  h5: ['Phone browser', '手机网页'],
  app: ['App', 'App'],
  native: ['QR code', '扫码支付'],
}

export const CHANNELS: Record<string, Phrase> = {
  ...WECHAT_CHANNELS,
  cash: ['Cash', '现金'],
  wallet: ['Wallet', '钱包余额'],
  wallet_bonus: ['Wallet bonus', '钱包赠送'],
  stored_value: ['Stored value', '会员储值'],
  stored_bonus: ["Member's bonus", '会员赠送余额'],
  imported: ['Paid in the old system', '原系统已付'],
  meituan: ['Meituan voucher', '美团团购券'],
  douyin: ['Douyin voucher', '抖音团购券'],
  own_voucher: ['Own voucher', '自有券'],
}

export const PAYMENT_STATES: Words<Schemas['PaymentState']> = {
  open: ['Waiting', '待支付', 'warning'],
  closing: ['Closing', '关闭中', 'info'],
  closed: ['Closed', '已关闭', 'info'],
  paid: ['Paid', '已支付', 'success'],
}

export const REFUND_STATES: Words<Schemas['RefundState']> = {
  queued: ['Queued', '排队中', 'primary'],
  accepted: ['On its way', '退款中', 'primary'],
  confirmed: ['Refunded', '已退款', 'success'],
  paid_by_hand: ['Paid by hand', '已线下退款', 'success'],
  abnormal: ['Failed', '退款异常', 'danger'],
  refused: ['Refused', '被拒绝', 'danger'],
  closed: ['Closed by WeChat', '已被微信关闭', 'danger'],
  needs_hand: ['To pay by hand', '需线下退款', 'warning'],
}

export const PAYOUT_STATES: Words<Schemas['PayoutState']> = {
  sending: ['Sending', '转账中', 'primary'],
  awaiting_recipient: ['To be accepted', '待对方收款', 'warning'],
  failed: ['Failed', '转账失败', 'danger'],
  paid: ['Paid', '已打款', 'success'],
}

export const RECONCILIATION_STATES: Words<Schemas['ReconciliationState']> = {
  waiting: ['Waiting for the bill', '等待账单', 'info'],
  running: ['Running', '对账中', 'primary'],
  done: ['Done', '已完成', 'success'],
  failed: ['Failed', '失败', 'danger'],
}
