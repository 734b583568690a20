import { yuan } from '@shared/money'
import type { Schemas } from '@shared/routes'

import { staffName } from '@/accounts/roles'
import { PLATFORM_MERCHANT, reach, scopeName } from '@/core/access'
import { type Acts, primary, withForm } from '@/core/acts'
import { api } from '@/core/api'
import { t } from '@/core/language'
import { nameOrNone, personName } from '@/core/names'
import { done, pending } from '@/core/outcome'
import { choice } from '@/forms/choices'
import { kept } from '@/forms/field'
import { date, text } from '@/forms/inputs'
import { reason } from '@/forms/reason'

import { endOfLastMonth } from './range'

type Statement = Schemas['StatementView']

export function earnerName({ earner }: Statement): string {
  return 'merchant' in earner ? scopeName({ merchant_id: earner.merchant }) : personName(earner.worker)
}

async function workerOptions() {
  const lists = await Promise.all(
    (['approved', 'rejected'] as const).map((verdict) =>
      api.all('/api/admin/worker/list', { verdict, limit: 100 }),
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

export function issuingActs(): Acts {
  const merchants = reach.value.merchants
    .filter(({ merchant_id }) => merchant_id !== PLATFORM_MERCHANT)
    .map(({ merchant_id, name }) => ({ value: merchant_id, label: name }))
  const through = date(t('Last day', '截止日期'))
  const form = {
    note: t('It begins where their last one ended.', '从上一张结算单的截止处开始。'),
    initial: { through: endOfLastMonth() },
  }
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
      fields: { worker: choice(t('Worker', '服务人员'), workerOptions), through },
      submit: ({ worker, through }) =>
        api.post('/api/admin/statement/issue', { earner: { worker }, through }).then(addingUp),
    }),
  ]
}

export function payingActs(statement: Statement): Acts {
  const { statement_id, earner, balance_fen, issued_at, payout } = statement
  if (!issued_at || balance_fen <= 0 || (payout && payout.state !== 'failed')) return []
  const [amount, name] = [yuan(balance_fen), earnerName(statement)]
  const recipient =
    'merchant' in earner
      ? choice(t('Owner who receives it', '收款人'), () => ownerOptions(earner.merchant))
      : kept(() => undefined)
  return [
    withForm<{ recipient_id: string | undefined; reason: string }>(t('Pay by WeChat', '微信转账'), {
      note: t(`${amount} is sent to ${name} now.`, `将立即向「${name}」转账 ${amount}。`),
      fields: { recipient_id: recipient, reason: reason([t('Monthly settlement', '月度结算')]) },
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
    }),
    withForm(t('Paid by bank', '登记银行打款'), {
      note: t(`Pay ${name} ${amount} from your bank first.`, `请先通过银行向「${name}」支付 ${amount}。`),
      fields: { reason: text(t("The bank's reference", '银行流水号')) },
      confirm: () => t(`Record ${amount}`, `登记 ${amount}`),
      submit: (given) => api.post('/api/admin/statement/pay', { ...given, statement_id, by: 'bank' }),
    }),
  ]
}
