import { ref } from 'vue'

import { store, stored } from '@/core/storage'
import { randomId, type Session } from '@shared/api'

const SESSION_KEY = 'nightdesk.app.session'
const DEVICE_KEY = 'nightdesk.app.device'

export const userId = ref(loadSession()?.user_id ?? null)

export function loadSession(): Session | null {
  return stored<Session>(SESSION_KEY)
}

export function saveSession(session: Session | null): void {
  store(SESSION_KEY, session)
  userId.value = session?.user_id ?? null
}

export function deviceId(): string {
  const id = stored<string>(DEVICE_KEY) ?? randomId()
  store(DEVICE_KEY, id)
  return id
}
