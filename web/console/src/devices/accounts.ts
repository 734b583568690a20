// A merchant's accounts at the vendors. Their credentials go in and never come back.

import type { Schemas } from '@shared/routes'

import { type Act, danger, withConfirmation, withForm } from '@/core/acts'
import { api } from '@/core/api'
import { say, t } from '@/core/language'
import { choice } from '@/forms/choices'
import { code, secret, text } from '@/forms/inputs'
import { DRIVERS } from '@/words/devices'

export type Vendor = Exclude<Schemas['Driver'], 'nightdesk' | 'shelly'>

const SPEAKER_MODELS = [
  { value: '1', label: '210 / 310 / 330' },
  { value: '2', label: '204' },
  { value: '3', label: '402 / 404 / 502 / 504' },
  { value: '9', label: '901 / 902' },
]

export function linkAccount(merchant_id: string, driver: Vendor, isLinked: boolean): Act {
  const vendor = say(DRIVERS[driver])
  const title = t(`Link ${vendor}`, `绑定${vendor}`)
  const label = isLinked ? t('Link again', '重新绑定') : title
  const link = <Given extends { secret: string }>(given: Given) =>
    api.post('/api/admin/device/link-account', { ...given, merchant_id, driver })
  switch (driver) {
    case 'ttlock':
      return withForm(label, {
        title,
        note: t(
          "The first two are your application's, on TTLock's open platform. The last two are those of the TTLock app. The password is not kept.",
          '前两项在通通锁开放平台的应用详情中；后两项是通通锁 App 的账号和密码，密码不会被保存。',
        ),
        fields: {
          client_id: code('client_id', { wide: true }),
          secret: secret('client_secret'),
          username: text(t('App account', 'App 账号'), { wide: true, max: 100 }),
          password: secret(t('App password', 'App 密码')),
        },
        submit: link,
      })
    case 'tuya':
      return withForm(label, {
        title,
        note: t(
          "Both are on the overview of your cloud project on Tuya's developer platform. Link your Tuya app's account to that project first.",
          '两项都在涂鸦开发者平台的云项目概况中。请先把涂鸦 App 账号关联到该项目。',
        ),
        fields: { client_id: code('Access ID', { wide: true }), secret: secret('Access Secret') },
        submit: link,
      })
    case 'tjbrhk':
      return withForm(label, {
        title,
        note: t(
          'The seller gives you the token. Only testing a speaker shows whether it is right.',
          'token 由卖家提供。是否正确，需添加音箱后测试才能知道。',
        ),
        fields: { secret: secret('token'), model: choice(t('Model', '型号'), SPEAKER_MODELS) },
        initial: { model: '1' },
        submit: ({ secret, model }) => link({ secret, speaker_version: Number(model) }),
      })
  }
}

export function unlinkAccount(merchant_id: string, driver: Vendor): Act {
  const note = t('Its credentials are deleted.', '将删除已保存的账号凭据。')
  return danger(
    withConfirmation(t('Unlink', '解绑'), note, () =>
      api.post('/api/admin/device/unlink-account', { merchant_id, driver }),
    ),
  )
}
