import { randomId, type Session } from '@shared/api'
import { ref } from 'vue'

const SESSION_KEY = 'nightdesk.console.session'
const DEVICE_KEY = 'nightdesk.console.device'

export function loadSession(): Session | null {
  try {
    return JSON.parse(localStorage.getItem(SESSION_KEY) ?? 'null')
  } catch {
    return null
  }
}

export const userId = ref(loadSession()?.user_id)

export function saveSession(session: Session | null) {
  if (session) localStorage.setItem(SESSION_KEY, JSON.stringify(session))
  else localStorage.removeItem(SESSION_KEY)
  userId.value = session?.user_id
}

export function deviceId(): string {
  const id = localStorage.getItem(DEVICE_KEY) ?? randomId()
  localStorage.setItem(DEVICE_KEY, id)
  return id
}

// Another tab has signed in or out.
window.addEventListener('storage', () => (userId.value = loadSession()?.user_id))
