import type { Phrase } from '@shared/language'
import type { Schemas } from '@shared/routes'
import type { Words } from '@shared/words'

export const SOURCES: Record<Schemas['VoucherSource'], Phrase> = {
  meituan: ['Meituan', '美团'],
  douyin: ['Douyin', '抖音'],
  own: ['The venue’s own', '门店自有券'],
}

export const PROGRESS: Words<Schemas['RedemptionState']> = {
  held: ['It is redeemed once you have paid the rest.', '支付剩余款项后自动核销。', 'primary'],
  sent: ['It is being redeemed. This page shows the result.', '正在核销，结果将显示在本页。', 'info'],
  redeemed: ['It has been redeemed.', '已核销。', 'success'],
  undoing: ['It is going back to the app that you bought it in.', '正在退回购买平台。', 'info'],
  undone: ['It is back in the app that you bought it in.', '已退回购买平台，可再次使用。', 'success'],
  refused: ['It was refused.', '核销失败。', 'danger'],
  abandoned: ['It was not spent, and you can use it again.', '该券未被核销，可再次使用。', 'warning'],
}
