// Asks before edits that are not saved are lost.

import { onScopeDispose } from 'vue'

import { t } from './language'

const editors = new Set<() => boolean>()
const isAnyUnsaved = () => [...editors].some((isUnsaved) => isUnsaved())

/** For as long as the calling component is on show. */
export function guardEdits(isUnsaved: () => boolean) {
  editors.add(isUnsaved)
  onScopeDispose(() => editors.delete(isUnsaved))
}

export const mayLeave = () =>
  !isAnyUnsaved() || confirm(t('Your changes are not saved. Discard them?', '修改尚未保存，确定放弃吗？'))

addEventListener('beforeunload', (event) => isAnyUnsaved() && event.preventDefault())
