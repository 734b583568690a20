// Editing the privacy policy and the terms.

import type { Phrase } from '@shared/language'
import type { Schemas } from '@shared/routes'

import { type Acts, withConfirmation, withEditor } from '@/core/acts'
import { api } from '@/core/api'
import { say, t } from '@/core/language'
import { group } from '@/forms/composites'
import { optional } from '@/forms/field'
import { defineForm } from '@/forms/form'
import { paragraph, text } from '@/forms/inputs'

type Privacy = Schemas['PrivacyDetail']
export type DocumentKey = 'privacy_policy' | 'terms'

export const DOCUMENTS: Record<DocumentKey, Phrase> = {
  privacy_policy: ['Privacy policy', '隐私政策'],
  terms: ['Terms', '用户协议'],
}

const askedAgain = () =>
  t('When the words change, every user is asked to agree again.', '文本一旦变化，所有用户都须重新同意。')

export const wordingInForce = (privacy: Privacy, key: DocumentKey) =>
  privacy[key] ?? (key === 'terms' ? privacy.standard_terms : privacy.standard_policy)

export const detailsForm = (initial: Privacy) =>
  defineForm({
    note: `${t('The standard texts are written from these, and from your businesses. ', '标准文本根据以下信息和已开通的业务生成。')}${askedAgain()}`,
    fields: {
      operator_name: optional(
        text(t("Operator's name", '运营方名称'), { hint: t('As on its licence', '与营业执照一致') }),
      ),
      privacy_contact: optional(
        text(t('Contact about personal data', '个人信息保护联系方式'), {
          max: 100,
          hint: t('A phone number or an email address', '电话或邮箱'),
        }),
      ),
      data_location: optional(
        text(t('Where the data is kept', '数据存储地点'), {
          hint: t("The servers' country or region", '服务器所在的国家或地区'),
        }),
      ),
    },
    initial,
    question: t(
      'If this changes the policy or the terms, every customer must agree again. Save?',
      '保存后，若隐私政策或用户协议的文本因此变化，所有顾客都须重新同意。确定保存吗？',
    ),
    submit: (_, changes) => api.post('/api/admin/privacy/save', changes),
  })

export function wordingActs(privacy: Privacy, key: DocumentKey): Acts {
  const { revision } = privacy
  const hint = t(
    'Each line is a paragraph. Begin a heading with # and a space.',
    '每行一段；标题以 # 加空格开头。',
  )
  const wording = group({
    zh: paragraph(t('In Chinese', '中文文本'), { max: 6000, hint }),
    en: paragraph(t('In English', '英文文本'), { max: 12_000 }),
  })
  return [
    withEditor<Record<string, Schemas['OwnWording']>>(
      privacy[key] ? t('Edit the text', '修改文本') : t('Write your own', '自定义文本'),
      {
        title: say(DOCUMENTS[key]),
        wide: true,
        note: `${t('Your own text no longer follows your details or your businesses. ', '自定义文本不再随运营方信息和开通的业务自动更新。')}${askedAgain()}`,
        fields: { [key]: wording },
        question: t(
          'Every customer must then agree again. Save?',
          '保存后，所有顾客都须重新同意。确定保存吗？',
        ),
        initial: { [key]: wordingInForce(privacy, key) },
        submit: (given) => api.post('/api/admin/privacy/save', { ...given, revision }),
      },
    ),
    !!privacy[key] &&
      withConfirmation(
        t('Restore the standard text', '恢复标准文本'),
        `${t('Your own text is deleted. ', '自定义文本将被删除。')}${askedAgain()}`,
        () => api.post('/api/admin/privacy/save', { [key]: null, revision }),
      ),
  ]
}
