// A venue's shops at the platforms. Their credentials go in and never come back.

import { yuan } from '@shared/money'
import type { Schemas } from '@shared/routes'
import { h } from 'vue'

import { type Act, danger, withConfirmation, withForm } from '@/core/acts'
import { api } from '@/core/api'
import { say, t } from '@/core/language'
import { optional } from '@/forms/field'
import { code, money, secret, text } from '@/forms/inputs'
import { reason } from '@/forms/reason'
import { SOURCES } from '@/words/offers'

type Standing = Schemas['PlatformStanding']

function askForCode(
  title: string,
  url: string,
  account: { venue_id: string; client_id: string; secret: string },
) {
  const page = { href: url, target: '_blank', rel: 'noopener noreferrer' }
  return withForm(t('Connect', '绑定'), {
    title,
    note: t(
      "Choose this venue's shop on Meituan's page. Then copy the address that it leads to, and paste it here.",
      '请在美团授权页选择本门店，然后把跳转后的网址（或其中的授权码）粘贴到这里。',
    ),
    fields: { code: text(t('Address or code', '网址或授权码'), { max: 1000, wide: true }) },
    aside: () => h('a', page, t("Open Meituan's page", '打开美团授权页')),
    submit: ({ code }) => api.post('/api/admin/voucher/connect', { ...account, source: 'meituan', code }),
  })
}

export function connectShop(venue_id: string, { source, shop_id }: Standing): Act {
  const title = t(`Connect ${say(SOURCES[source])}`, `绑定${say(SOURCES[source])}店铺`)
  const label = shop_id ? t('Connect again', '重新绑定') : t('Connect', '绑定')
  if (source === 'douyin')
    return withForm(label, {
      title,
      note: t(
        "The first two are your application's, on Douyin's open platform. The last two are in Douyin Laike.",
        '前两项在抖音开放平台的应用详情中；后两项在抖音来客中。',
      ),
      fields: {
        client_id: code('Client Key', { wide: true }),
        secret: secret('Client Secret'),
        account_id: code(t('Merchant id', '来客商户 ID'), { wide: true }),
        poi_id: code(t('Shop id', '门店 ID'), { wide: true }),
      },
      submit: (given) => api.post('/api/admin/voucher/connect', { ...given, venue_id, source }),
    })
  return withForm(
    label,
    {
      title,
      quiet: true,
      note: t(
        "Both are in your account on Meituan's developer platform.",
        '两项都在美团技术服务合作中心的开发者信息中。',
      ),
      fields: { client_id: code('developerId', { wide: true }), secret: secret('SignKey') },
      async submit(given) {
        const { url } = await api.post('/api/admin/voucher/authorise', { ...given, venue_id })
        askForCode(title, url, { ...given, venue_id }).run()
      },
    },
    t('Next', '下一步'),
  )
}

export function disconnectShop(venue_id: string, { source }: Standing): Act {
  const note = t(
    'Its credentials are deleted, so customers can no longer redeem its vouchers themselves. Its deals and what it owes stay.',
    '将删除已保存的凭据，顾客无法再自助验券。团购设置和应收款会保留。',
  )
  return danger(
    withConfirmation(t('Disconnect', '解绑'), note, () =>
      api.post('/api/admin/voucher/disconnect', { venue_id, source }),
    ),
  )
}

export function recordPayout(venue_id: string, { source, owed_fen }: Standing): Act {
  const [name, owed] = [say(SOURCES[source]), yuan(owed_fen)]
  return withForm(t('Record a payout', '登记回款'), {
    note: t(
      `${name} owes ${owed}. Both amounts come off that.`,
      `${name}待回款 ${owed}，到账金额和手续费都从中扣除。`,
    ),
    fields: {
      received_fen: money(t('Reached your bank', '到账金额'), { min: 1, max: owed_fen }),
      fees_fen: optional(money(t('Fees that it kept', '平台手续费'), { max: owed_fen })),
      reason: reason([], t('Statement number or note', '账单号或备注')),
    },
    confirm: ({ received_fen }) => t(`Record ${yuan(received_fen)}`, `登记 ${yuan(received_fen)}`),
    submit: (given) => api.post('/api/admin/voucher/record-payout', { ...given, venue_id, source }),
  })
}
