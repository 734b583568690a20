import { yuan } from '@shared/money'
import type { Schemas } from '@shared/routes'

import { staffName } from '@/accounts/roles'
import { can, PLATFORM_MERCHANT, reach, scopeName } from '@/core/access'
import { type Acts, primary, withForm } from '@/core/acts'
import { api } from '@/core/api'
import { t } from '@/core/language'
import { nameOrNone, personName } from '@/core/names'
import { done, pending } from '@/core/outcome'
import { choice } from '@/forms/choices'
import { kept, optional } from '@/forms/field'
import { date, text } from '@/forms/inputs'
import { reason } from '@/forms/reason'

import { endOfLastMonth } from './range'

type Statement = Schemas['StatementView']

export function earnerName({ earner }: Statement): string {
  if ('merchant' in earner) return scopeName({ merchant_id: earner.merchant })
  return personName('worker' in earner ? earner.worker : earner.employee.worker_id)
}

/** Transfers that have arrived stay paid when a later one fails. */
export const unpaidFen = ({ balance_fen, payout }: Statement) => balance_fen - (payout?.paid_fen ?? 0)

const mayPay = ({ earner }: Statement) =>
  'employee' in earner ? can('own', earner.employee) : can('administer')

async function workerOptions(merchant_id?: string) {
  const lists = await Promise.all(
    (['approved', 'rejected'] as const).map((verdict) =>
      api.all('/api/admin/worker/list', { merchant_id, verdict, limit: 100 }),
    ),
  )
  const names = new Map(lists.flat().map((worker) => [worker.worker_id, nameOrNone(worker.name)]))
  return [...names].map(([value, label]) => ({ value, label }))
}

async function ownerOptions(merchant_id: string) {
  const staff = await api.all('/api/admin/staff/list', { merchant_id })
  return staff
    .filter(({ grant }) => grant.role === 'merchant_owner')
    .map((owner) => ({ value: owner.user_id, label: staffName(owner) }))
}

const addingUp = ({ issued_at }: Statement) =>
  issued_at ? done() : pending(t('It is being added up.', '正在统计，请稍候。'))

const issuing = () => ({
  through: date(t('Last day', '截止日期')),
  form: {
    note: t('It begins where their last one ended.', '从上一张结算单的截止处开始。'),
    initial: { through: endOfLastMonth() },
  },
})

export function issueWages(merchant_id: string) {
  const { through, form } = issuing()
  return withForm(t('Issue a wage statement', '生成报酬结算单'), {
    ...form,
    fields: { worker_id: choice(t('Worker', '服务人员'), () => workerOptions(merchant_id)), through },
    submit: ({ worker_id, through }) =>
      api
        .post('/api/admin/statement/issue', { earner: { employee: { merchant_id, worker_id } }, through })
        .then(addingUp),
  })
}

export function issuingActs(): Acts {
  const merchants = reach.value.merchants
    .filter(({ merchant_id }) => merchant_id !== PLATFORM_MERCHANT)
    .map(({ merchant_id, name }) => ({ value: merchant_id, label: name }))
  const { through, form } = issuing()
  return [
    primary(
      withForm(t('Issue to a merchant', '生成商户结算单'), {
        ...form,
        fields: { merchant: choice(t('Merchant', '商户'), merchants), through },
        submit: ({ merchant, through }) =>
          api.post('/api/admin/statement/issue', { earner: { merchant }, through }).then(addingUp),
      }),
    ),
    withForm(t('Issue to a worker', '生成人员结算单'), {
      ...form,
      fields: { worker: choice(t('Worker', '服务人员'), () => workerOptions()), through },
      submit: ({ worker, through }) =>
        api.post('/api/admin/statement/issue', { earner: { worker }, through }).then(addingUp),
    }),
  ]
}

export function payingActs(statement: Statement): Acts {
  const { statement_id, earner, balance_fen, issued_at, payout } = statement
  if (!mayPay(statement) || !issued_at || balance_fen <= 0 || (payout && payout.state !== 'failed')) return []
  const [amount, name] = [yuan(unpaidFen(statement)), earnerName(statement)]
  const recipient =
    'merchant' in earner
      ? choice(t('Owner who receives it', '收款人'), () => ownerOptions(earner.merchant))
      : kept(() => undefined)
  return [
    !('employee' in earner) &&
      withForm<{ recipient_id: string | undefined; recipient_name: string | undefined; reason: string }>(
        t('Pay by WeChat', '微信转账'),
        {
          note: t(
            `${amount} is sent to ${name} now. Above the ceiling on one transfer it goes in several, and they accept each in turn.`,
            `将立即向「${name}」转账 ${amount}。超过单笔上限时分多笔转出，对方须逐笔确认收款。`,
          ),
          fields: {
            recipient_id: recipient,
            recipient_name: optional(
              text(t("Recipient's legal name", '收款人真实姓名'), {
                hint: t(
                  'WeChat checks it, and needs it for a transfer of ¥2,000 or more',
                  '微信会核对姓名；单笔达到 ¥2,000 时必填',
                ),
              }),
            ),
            reason: reason([t('Monthly settlement', '月度结算')]),
          },
          confirm: () => t(`Send ${amount}`, `转账 ${amount}`),
          submit: (given) =>
            api
              .post('/api/admin/statement/pay', { ...given, statement_id, by: 'wechat' })
              .then(() =>
                pending(
                  t(
                    'It is being sent, and is paid once the recipient accepts it.',
                    '正在转账，对方确认收款后才算完成。',
                  ),
                ),
              ),
        },
      ),
    withForm(t('Paid by bank', '登记银行打款'), {
      note: t(`Pay ${name} ${amount} from your bank first.`, `请先通过银行向「${name}」支付 ${amount}。`),
      fields: { reason: text(t("The bank's reference", '银行流水号')) },
      confirm: () => t(`Record ${amount}`, `登记 ${amount}`),
      submit: (given) => api.post('/api/admin/statement/pay', { ...given, statement_id, by: 'bank' }),
    }),
  ]
}

/** A later statement takes the balance over, so `listed` must have those that are newer. */
export function repayingActs(statement: Statement, listed: Statement[]): Acts {
  const { statement_id, earner, balance_fen, issued_at, payout, last_day } = statement
  if (!can('administer') || !('merchant' in earner) || !issued_at || balance_fen >= 0 || payout) return []
  const isLater = (other: Statement) =>
    'merchant' in other.earner && other.earner.merchant === earner.merchant && other.last_day > last_day
  if (listed.some(isLater)) return []
  const [amount, name] = [yuan(-balance_fen), earnerName(statement)]
  return [
    withForm(t('Repaid by the merchant', '登记商户已补缴'), {
      note: t(
        `Check that ${amount} from ${name} has reached your bank. It is then not carried to the next statement.`,
        `请先确认「${name}」补缴的 ${amount} 已到账。登记后，该金额不再结转下期。`,
      ),
      fields: { reason: text(t("The bank's reference", '银行流水号')) },
      confirm: () => t(`Record ${amount}`, `登记 ${amount}`),
      submit: (given) => api.post('/api/admin/statement/record-repayment', { ...given, statement_id }),
    }),
  ]
}
