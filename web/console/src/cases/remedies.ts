// What to do about each kind of case.

import type { Schemas } from '@shared/routes'

import { can } from '@/core/access'
import { type Act, type Acts, atOnce, primary, withForm } from '@/core/acts'
import { api } from '@/core/api'
import { t } from '@/core/language'
import { pathAt } from '@/core/place'
import { openDoor } from '@/devices/devices'
import { kept } from '@/forms/field'
import { reason } from '@/forms/reason'
import { refundActs, sendCode, showPhone, upholdComplaint } from '@/orders/acts'
import { router } from '@/shell/router'
import { clearFault } from '@/visits/overrides'
import { editDeal } from '@/vouchers/deals'

import { openComplaint } from './wechatComplaints'

type Case = Schemas['Case']

/** These close when the money or the answer has gone out, and not before. */
const CLOSED_BY_THEIR_REMEDY: Case['matter']['kind'][] = [
  'refund_failed',
  'refund_by_hand',
  'claim',
  'damage_disputed',
  'complaint',
  'wechat_complaint',
]

const outside = (label: string, url: string): Act => ({
  label,
  run: () => window.open(url, '_blank', 'noopener'),
})

function remedies(item: Case): Acts {
  const { matter, order_id, resource_id, resource_name, scope } = item
  const goTo = (label: string, path: string): Act => ({ label, run: () => router.push(pathAt(path, scope)) })
  const payConsole = outside(t("Open WeChat Pay's console", '打开微信商户平台'), 'https://pay.weixin.qq.com/')
  switch (matter.kind) {
    case 'locked_out':
      return [
        !!order_id &&
          sendCode(
            order_id,
            kept(() => matter.device_id),
          ),
        openDoor(matter.device_id, resource_name ?? t('the door', '门')),
      ]
    case 'device_alert':
    case 'device_offline':
    case 'venue_offline':
      return [goTo(t('See devices', '查看设备'), '/devices')]
    case 'vendor_account':
      return [goTo(t('Mend the account', '处理厂商账号'), '/devices')]
    case 'power_failed':
      return [!!resource_id && clearFault(resource_id)]
    case 'overstay':
    case 'still_inside':
    case 'help_wanted':
      return [goTo(t('See the floor', '查看房态'), '/floor')]
    case 'stranded':
      return [matter.class_ids.length > 0 && goTo(t('See the timetable', '查看课表'), '/timetable')]
    case 'repeated_outages':
    case 'withdrawn_code_used':
      return [!!order_id && upholdComplaint(order_id)]
    case 'timetable_clash':
      return [goTo(t('See the timetable', '查看课表'), '/timetable')]
    case 'job_displaced':
    case 'worker_late':
      return [can('own') && goTo(t('See the job', '查看服务单'), `/jobs/${order_id}`)]
    case 'claim':
      return [
        goTo(
          t('Decide', '去仲裁'),
          matter.shop_id ? `/shop-orders/${order_id}/${matter.shop_id}` : `/jobs/${order_id}`,
        ),
      ]
    case 'damage_disputed':
      return [goTo(t('Decide', '去仲裁'), `/orders/${order_id}`)]
    case 'complaint':
      return [goTo(t('Answer', '去回复'), matter.is_report ? '/complaints?about=players' : '/complaints')]
    case 'refund_failed':
    case 'refund_by_hand':
      return order_id ? refundActs(order_id, matter, matter.kind === 'refund_failed') : []
    case 'bill_differs':
    case 'bill_unreadable':
      return [goTo(t('See the bills', '查看对账'), '/reconciliation')]
    case 'deal_unbound': {
      const { source, platform_deal_id, title } = matter
      const unbound = { source, platform_deal_id, name: title }
      return [
        !!scope?.venue_id && can('own', scope) && editDeal(t('Bind it', '关联团购'), scope.venue_id, unbound),
      ]
    }
    case 'shop_refused':
      return [goTo(t('Connect it again', '重新绑定店铺'), '/vouchers')]
    case 'vouchers_differ':
      return [goTo(t('See redemptions', '查看核销记录'), '/vouchers')]
    case 'invoice_outdated':
      return [goTo(t('See invoices', '查看发票'), '/invoices?issued=1')]
    case 'payout_failed':
      return [goTo(t('See statements', '查看结算单'), '/statements')]
    case 'payout_stalled':
      return [payConsole, goTo(t('See statements', '查看结算单'), '/statements')]
    case 'sharing_failed':
      return [!!order_id && goTo(t('See its shares', '查看分账'), `/orders/${order_id}`), payConsole]
    case 'shipping_refused':
    case 'payments_banned':
      return [outside(t("Open the mini-program's console", '打开小程序后台'), 'https://mp.weixin.qq.com/')]
    case 'wechat_complaint':
      return [primary(openComplaint(item))]
    default:
      return []
  }
}

export function caseActs(item: Case): Acts {
  const resolve = withForm(t('Resolve', '标记已处理'), {
    note: item.summary,
    fields: {
      reason: reason(
        [
          t('Sorted out by phone', '已电话解决'),
          t('Sent someone', '已派人处理'),
          t('Checked, nothing to do', '已核实，无需处理'),
        ],
        t('What was done', '处理结果'),
      ),
    },
    submit: ({ reason }) => api.post('/api/admin/case/resolve', { case_id: item.case_id, reason }),
  })
  const acknowledge = atOnce(t('I am on it', '我来处理'), () =>
    api.post('/api/admin/case/acknowledge', { case_id: item.case_id }),
  )
  const isWaiting = item.has_customer_waiting
  return [
    isWaiting && !item.acknowledged_by && primary(acknowledge),
    ...remedies(item),
    isWaiting && !!item.order_id && showPhone(item.order_id),
    !CLOSED_BY_THEIR_REMEDY.includes(item.matter.kind) && resolve,
  ]
}
