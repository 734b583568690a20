import { onScopeDispose, ref } from 'vue'

import { api } from './api'

/** The server's time, each second. */
export function useNow() {
  const now = ref(api.now())
  const timer = setInterval(() => (now.value = api.now()), 1000)
  onScopeDispose(() => clearInterval(timer))
  return now
}
