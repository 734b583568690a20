import { t } from '@/core/language'

import type { Field } from './field'
import { suggested } from './suggested'

/** For the audit log. The usual reasons are one tap, since few want to type at three in the morning. */
export function reason(
  usual = [
    t('The customer asked', '顾客要求'),
    t('Equipment fault', '设备故障'),
    t('Routine work', '日常处理'),
  ],
  label = t('Reason', '原因'),
): Field<string> {
  return suggested(label, usual, { max: 500 })
}
