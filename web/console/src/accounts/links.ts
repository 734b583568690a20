import { h } from 'vue'

import { openDialog } from '@/core/dialogs'
import CopyText from '@/parts/CopyText.vue'
import QrCode from '@/parts/QrCode.vue'

/** A link to a page of this console, for a colleague to be sent or to scan. */
export function showLink(title: string, { path, label, note }: Record<'path' | 'label' | 'note', string>) {
  const text = `${location.origin}${location.pathname}#${path}`
  openDialog(title, () =>
    h('div', { class: 'stack', style: 'align-items: center' }, [
      h('p', { class: 'note' }, note),
      h(QrCode, { text }),
      h(CopyText, { text, label }),
    ]),
  )
}
