// Complaints that payers make inside WeChat. Each is a case.

import type { Schemas } from '@shared/routes'
import { h } from 'vue'

import { showing } from '@/core/acts'
import { t } from '@/core/language'

import WechatComplaint from './WechatComplaint.vue'

type Case = Schemas['Case']

export const isWechatComplaint = ({ matter }: Case) => matter.kind === 'wechat_complaint'

export function openComplaint(item: Case) {
  return showing(
    item.resolution ? t('Read it', '查看投诉') : t('Read and answer', '查看并回复'),
    () => h(WechatComplaint, { item }),
    t('Complaint in WeChat Pay', '微信支付投诉'),
  )
}
