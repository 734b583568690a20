import type { Schemas } from '@shared/routes'

import { t } from '@/core/language'
import { group, repeated, section } from '@/forms/composites'
import { minutes, money, whole } from '@/forms/inputs'

/** The same for the platform's wallet and for a merchant's stored value. */
export function topUpFields() {
  const bonus = group({
    from_fen: money(t('Top up at least', '充值满')),
    bonus_fen: money(t('Bonus', '赠送')),
  })
  return {
    max_top_up_fen: money(t('Largest top-up', '单次充值上限'), {
      hint: t('0 switches top-ups off', '填 0 则关闭充值'),
    }),
    top_up_bonuses: section(t('Top-up bonuses', '充值赠送'), repeated(t('Add a bonus', '添加档位'), bonus)),
  }
}

export function merchantFields() {
  const limits = group({
    refunds_fen: money(t('Refunds and paybacks', '退款与退还余额')),
    waivers_fen: money(t('Waivers and write-offs', '减免与核销')),
    gift_minutes: minutes(t('Gifts of time', '赠送时长'), { min: 0 }),
    gift_credits: whole(t('Gifts of class credits', '赠送课次'), { min: 0 }),
    adjustments_fen: money(t('Balance adjustments', '调整余额')),
  } satisfies Record<keyof Schemas['Concessions'], unknown>)
  return {
    ...topUpFields(),
    manager_limits: section(t("Managers' limits", '店长额度'), limits, {
      hint: t(
        'For each manager, in one business day. Past a limit, they ask you to approve.',
        '按每位店长、每个营业日计算。超出后需要您审批。',
      ),
    }),
  } satisfies Record<Exclude<keyof Schemas['MerchantRules'], 'revision'>, unknown>
}
