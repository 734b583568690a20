import { ElInput } from 'element-plus'
import { h } from 'vue'

import { t } from '@/core/language'

import { type Field, single } from './field'

/** For the audit log. The usual reasons are one tap, since few want to type at three in the morning. */
export function reason(
  usual = [
    t('The customer asked', '顾客要求'),
    t('Equipment fault', '设备故障'),
    t('Routine work', '日常处理'),
  ],
  label = t('Reason', '原因'),
): Field<string> {
  return single<string, string>(label, {
    wide: true,
    draftOf: (initial) => initial ?? '',
    parse: (typed) => typed.trim(),
    view: (modelValue, set) => [
      h(ElInput, { modelValue, maxlength: 500, ariaLabel: label, 'onUpdate:modelValue': set }),
      h(
        'div',
        { class: 'chips' },
        usual.map((words) =>
          h('button', { type: 'button', class: 'chip', onClick: () => set(words) }, words),
        ),
      ),
    ],
  })
}
