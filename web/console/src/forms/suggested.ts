import { ElInput } from 'element-plus'
import { h } from 'vue'

import { type Field, type Look, single } from './field'

/** Any text, with the usual answers one tap away. */
export function suggested(
  label: string,
  usual: string[],
  { max = 60, ...look }: Look & { max?: number } = {},
): Field<string> {
  return single<string, string>(label, {
    ...look,
    wide: true,
    draftOf: (initial) => initial ?? '',
    parse: (typed) => typed.trim(),
    view: (modelValue, set) => [
      h(ElInput, { modelValue, maxlength: max, ariaLabel: label, 'onUpdate:modelValue': set }),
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
