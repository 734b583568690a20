import { computed, ref, shallowRef, watch } from 'vue'

import { group } from './composites'
import type { Initial } from './field'
import type { Form, Revised } from './form'
import { type Patch, track } from './patch'

/** What a person has made of a form, and the version of the thing that they began from. */
export function useDraft<T>(form: () => Form<T>) {
  const open = () => group(form().fields).open(form().initial as Initial<T>)
  const latestRevision = () => (form().initial as Revised | null | undefined)?.revision

  const control = shallowRef(open())
  /** Someone else has saved other values while this person was editing. */
  const isOutdated = ref(false)
  const markAt = (revision?: string) => ({
    revision,
    values: JSON.stringify(control.value.value()),
    changes: track(control.value),
  })
  let base = markAt(latestRevision())

  function startAgain() {
    control.value = open()
    base = markAt(latestRevision())
    isOutdated.value = false
  }

  watch(latestRevision, (revision) => {
    if (revision === base.revision) return
    // One revision can cover several forms, as a venue's covers its hours and its prices.
    if (JSON.stringify(open().value()) === base.values) base.revision = revision
    else if (base.changes() === undefined) startAgain()
    else isOutdated.value = true
  })

  /** What is typed while this is on its way counts as a change to what it saved. */
  async function send(values: T) {
    const sent = markAt(base.revision)
    const changes = { ...(base.changes() as Patch<T>), revision: base.revision }
    const result = await form().submit(values, changes)
    base = { ...sent, revision: (result as Revised | null | undefined)?.revision ?? base.revision }
    isOutdated.value = false
    return result
  }

  const hasChanges = () => base.changes() !== undefined

  return { hasChanges, control, values: computed(() => control.value.value()), isOutdated, startAgain, send }
}
