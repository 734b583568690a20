import { reactive, watch } from 'vue'

import { api } from './api'
import { t } from './language'
import { userId } from './session'

const MOST_IN_A_REQUEST = 100

/** Null for someone who has given no name. */
const names = reactive(new Map<string, string | null>())
const asked = new Set<string>()
const waiting: string[] = []

watch(userId, () => {
  names.clear()
  asked.clear()
})

async function lookUp() {
  const ids = waiting.splice(0, MOST_IN_A_REQUEST)
  if (waiting.length > 0) void lookUp()
  try {
    const found = await api.all('/api/admin/customer/names', { user_ids: ids.join(',') })
    ids.forEach((id) => names.set(id, found.find((user) => user.user_id === id)?.name ?? null))
  } catch {
    // A missing name must not hide the row. It is asked for again when the row is next drawn.
    ids.forEach((id) => asked.delete(id))
  }
}

export const nameOrNone = (name: string | null | undefined) => name ?? t('Unnamed', '未留名')

/** A user's name, for use while rendering. All that one render asks for go in one request. */
export function personName(id: string): string {
  if (!asked.has(id)) {
    asked.add(id)
    if (waiting.push(id) === 1) setTimeout(lookUp)
  }
  return names.has(id) ? nameOrNone(names.get(id)) : '…'
}

/** Staff get only the end of a customer's number. */
export const maskedPhone = (ending: string | null | undefined) => ending && `*** **** ${ending}`
