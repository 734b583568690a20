import { t } from '@/core/language'
import { parseYuan, yuan } from '@shared/money'

/** What a money field holds. A blank one has neither an amount nor a problem. */
export interface Amount {
  fen?: number
  problem?: string
}

export function readAmount(typed = '', mostFen?: number | null): Amount {
  if (!typed.trim()) return {}
  const fen = parseYuan(typed)
  if (fen === null)
    return { problem: t('Enter yuan with at most two decimal places.', '请输入正确的金额，最多两位小数。') }
  if (fen === 0) return { problem: t('Enter more than zero.', '金额须大于零。') }
  if (mostFen != null && fen > mostFen)
    return { problem: t(`The most is ${yuan(mostFen)}.`, `最多 ${yuan(mostFen)}。`) }
  return { fen }
}
