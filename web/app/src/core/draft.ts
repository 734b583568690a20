import { computed, reactive, shallowRef, watch } from 'vue'

import { isRefusal } from '@/core/refusals'

export interface Stored<Fields> {
  fields: Fields
  revision?: string | null
}

/**
 * A form over something that the server holds. It follows the server until the user changes it, and then sends only
 * their changes, with the revision that they saw. `read` gives nothing while nothing is stored.
 */
export function useDraft<Fields extends object>(blank: Fields, read: () => Stored<Fields> | undefined) {
  const form = reactive({ ...blank }) as Fields
  const seen = shallowRef<Stored<Fields>>()
  let isStale = false

  const changes = computed(() => {
    const before = seen.value?.fields
    const names = (Object.keys(form) as (keyof Fields)[]).filter(
      (name) => !before || JSON.stringify(form[name]) !== JSON.stringify(before[name]),
    )
    return Object.fromEntries(names.map((name) => [name, form[name]])) as Partial<Fields>
  })
  const isChanged = computed(() => Object.keys(changes.value).length > 0)

  watch(
    read,
    (stored) => {
      if (!stored || (seen.value && isChanged.value && !isStale)) return
      Object.assign(form, stored.fields, seen.value ? changes.value : {})
      seen.value = stored
      isStale = false
    },
    { immediate: true },
  )

  async function save(send: (changes: Partial<Fields>, revision?: string) => Promise<unknown>) {
    const fields = { ...form }
    const revision = seen.value?.revision ?? undefined
    try {
      await send(changes.value, revision)
      seen.value = { fields, revision }
    } catch (error) {
      // The refresh that follows shows the other edit, under what the user has typed.
      isStale = isRefusal(error, 'STALE_REVISION')
      throw error
    }
  }

  return { form, isChanged, save }
}

/** For a save, where null clears a field and leaving it out keeps it. */
export function nullIfBlank(text: string | undefined): string | null | undefined {
  return text === undefined ? undefined : text.trim() || null
}
