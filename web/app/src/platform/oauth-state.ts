// Without this check, a link that holds someone else's code would sign its reader in as them.

import { store, stored } from '@/core/storage'
import { randomId } from '@shared/api'

const KEY = 'nightdesk.app.oauth'

export function beginOauth(): string {
  const state = randomId()
  store(KEY, state)
  return state
}

export function endOauth(state: string | undefined): boolean {
  const expected = stored<string>(KEY)
  store(KEY, null)
  return expected !== null && expected === state
}
