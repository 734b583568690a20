// The application for a merchant's own account at WeChat Pay.

import { ApiError } from '@shared/api'
import type { Schemas } from '@shared/routes'

import { api } from '@/core/api'
import { t } from '@/core/language'
import { pending } from '@/core/outcome'
import { choice } from '@/forms/choices'
import { group, section } from '@/forms/composites'
import { type Control, type Field, onlyIf, optional, Problem } from '@/forms/field'
import { defineForm } from '@/forms/form'
import { date, link, phone, text } from '@/forms/inputs'
import { suggested } from '@/forms/suggested'
import { documentImage } from '@/forms/uploads'

type Kind = Schemas['OrganisationType']
type IsKind = (kind: Kind) => boolean

/** As WeChat spells them. */
const BANKS = ['工商银行', '农业银行', '中国银行', '建设银行', '交通银行', '招商银行', '邮政储蓄银行']

const licence = () =>
  group({
    legal_name: text(t('Name on the licence', '执照上的名称')),
    licence_number: text(t('Unified social credit code', '统一社会信用代码'), { max: 18 }),
    image_id: documentImage(t('Picture of the licence', '营业执照照片')),
  })

const idCard = (is: IsKind) =>
  group({
    holder_name: text(t('Name on the card', '姓名')),
    id_number: text(t('ID number', '身份证号'), { max: 18 }),
    valid_from: date(t('Valid from', '有效期开始')),
    valid_through: optional(
      date(t('Valid through', '有效期结束'), { hint: t('Empty if it never expires', '长期有效则留空') }),
    ),
    home_address: onlyIf(() => is('company'), text(t('Address on the card', '身份证住址'), { wide: true })),
    front_image_id: documentImage(t('The side with the portrait', '身份证人像面')),
    back_image_id: documentImage(t('The side with the emblem', '身份证国徽面')),
  })

/** Only a sole trader has a choice. */
function isCorporate(is: IsKind): Field<boolean> {
  const whose = choice(t('Kind of account', '账户类型'), [
    { value: 'corporate', label: t('Corporate account', '对公账户') },
    { value: 'personal', label: t("The proprietor's card", '经营者个人银行卡') },
  ])
  return {
    open() {
      const control = onlyIf(() => is('sole_trader'), whose).open()
      function value() {
        const chosen = control.value()
        return chosen instanceof Problem ? chosen : is('company') || chosen === 'corporate'
      }
      return { ...control, value }
    },
  }
}

const bankAccount = (is: IsKind) =>
  group({
    is_corporate: isCorporate(is),
    account_name: text(t('Account name', '开户名称')),
    account_number: text(t('Account number', '银行账号'), { max: 40 }),
    city_code: text(t("Code of the bank's city", '开户城市编码'), {
      max: 6,
      hint: t('Such as 310000 for Shanghai', '6 位行政区划代码，如上海 310000'),
    }),
    bank_name: suggested(t('Bank', '开户银行'), BANKS),
    branch_name: optional(
      text(t('Branch', '开户支行全称'), {
        wide: true,
        hint: t('For a bank that WeChat does not list', '微信未收录的银行须填写'),
      }),
    ),
  })

function application(): Field<Schemas['OnboardingForm']> {
  const kinds = choice<Kind>(t('Kind of business', '主体类型'), [
    { value: 'company', label: t('Company', '企业') },
    { value: 'sole_trader', label: t('Sole trader', '个体工商户') },
    { value: 'micro', label: t('Micro merchant, with no licence', '小微商户（无营业执照）') },
  ])
  return {
    open() {
      const kind: Control<Kind> = kinds.open()
      const is: IsKind = (wanted) => kind.value() === wanted
      return group({
        organisation_type: { open: () => kind },
        short_name: text(t('Name that payers see', '商户简称'), {
          max: 20,
          hint: t('In their WeChat bills', '显示在顾客的微信账单中'),
        }),
        contact_phone: phone(t("Contact's phone", '联系手机号')),
        contact_email: optional(text(t("Contact's email", '联系邮箱'), { max: 100 })),
        store_url: link(t('Link to the shop', '店铺链接'), {
          hint: t("A page on which WeChat's reviewers see what you sell", '供微信审核人员查看经营内容的网页'),
        }),
        licence: onlyIf(() => !is('micro'), section(t('Business licence', '营业执照'), licence())),
        id_card: section(t('ID card', '身份证'), idCard(is), {
          hint: t(
            "The legal representative's or the proprietor's. They are the account's contact too.",
            '法定代表人或经营者的身份证，此人同时是账户的联系人。',
          ),
        }),
        bank_account: section(t('Bank account', '结算账户'), bankAccount(is), {
          hint: t(
            "A company gives its corporate account, and a micro merchant its proprietor's card.",
            '企业须使用对公账户，小微商户须使用经营者个人银行卡。',
          ),
        }),
      }).open()
    },
  }
}

/** The server names some fields from the request, and some from the form inside it. */
function atItsField(error: unknown): never {
  if (!(error instanceof ApiError) || !error.fault) throw error
  const field = error.fault.field.replace(/^(form\.)?/, 'form.')
  throw new ApiError(error.reason, error.message, { ...error.fault, field })
}

export const applicationForm = (merchant_id: string) =>
  defineForm({
    note: t(
      'What you type goes to WeChat Pay and is not kept here. The pictures are deleted after 7 days.',
      '填写的内容直接提交给微信支付，本系统不保存；证件照片 7 天后删除。',
    ),
    fields: { form: application() },
    async submit({ form }) {
      const account = await api.post('/api/admin/onboarding/apply', { merchant_id, form }).catch(atItsField)
      return account.next_step && pending(account.next_step)
    },
  })
