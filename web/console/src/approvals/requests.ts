import { yuan } from '@shared/money'
import type { Schemas } from '@shared/routes'

import { dotted, length } from '@/core/format'
import { t } from '@/core/language'
import { signedYuan } from '@/members/balances'

export type Request = Schemas['ApprovalRequest']

export function requestName(request: Request): string {
  switch (request.type) {
    case 'refund':
      return `${t('Refund', '退款')} ${yuan(request.amount_fen)}`
    case 'waive':
      return `${t('Waive', '减免')} ${yuan(request.amount_fen)}`
    case 'write_off':
      return t('Write off a debt', '核销欠款')
    case 'cancel':
      return t('Cancel and refund an order', '取消订单并退款')
    case 'give_time':
      return t(`Give ${length(request.minutes)}`, `赠送${length(request.minutes)}`)
    case 'return_minutes':
      return t('Give minutes back', '退回卡时长')
    case 'lower_damage':
      return t(
        `Lower a damage charge to ${yuan(request.amount_fen)}`,
        `赔偿金额降至 ${yuan(request.amount_fen)}`,
      )
    case 'grant_pass':
      return dotted(
        t('Give a pass', '赠送次卡'),
        request.name,
        t(`Credits: ${request.credits}`, `${request.credits} 次`),
      )
    case 'refund_pass':
      return t('Take back and refund a pass', '退卡并退款')
    case 'adjust':
      return dotted(
        t('Adjust', '调整余额'),
        request.paid_change_fen !== 0 &&
          `${t('Paid balance', '本金')} ${signedYuan(request.paid_change_fen)}`,
        request.bonus_change_fen !== 0 && `${t('Bonus', '赠送余额')} ${signedYuan(request.bonus_change_fen)}`,
      )
    case 'pay_back':
      return `${t('Pay back', '退还余额')} ${yuan(request.amount_fen)}`
  }
}
