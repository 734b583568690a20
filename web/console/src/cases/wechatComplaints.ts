// Complaints that payers make inside WeChat. Each is a case.

import type { Schemas } from '@shared/routes'
import { h } from 'vue'

import { showing } from '@/core/acts'
import { t } from '@/core/language'

import WechatComplaint from './WechatComplaint.vue'

type Case = Schemas['Case']

export const isWechatComplaint = ({ matter }: Case) => matter.kind === 'wechat_complaint'

/** The server's summary asks for a first answer. A complaint has no "I am on it", so only an answer acknowledges it. */
export function caseSummary(item: Case): string {
  if (!isWechatComplaint(item)) return item.summary
  if (item.resolution) return t('A payer complained in WeChat Pay.', '顾客曾在微信支付发起投诉。')
  if (!item.acknowledged_by) return item.summary
  return t(
    'A complaint in WeChat Pay has been answered. Look for new messages, and resolve it within three days of the complaint.',
    '微信支付投诉已回复。请留意顾客的新留言，并在投诉发起后 3 天内处理完毕。',
  )
}

export function openComplaint(item: Case) {
  return showing(
    item.resolution ? t('Read it', '查看投诉') : t('Read and answer', '查看并回复'),
    () => h(WechatComplaint, { item }),
    t('Complaint in WeChat Pay', '微信支付投诉'),
  )
}
