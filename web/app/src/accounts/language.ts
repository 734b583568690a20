import { watch } from 'vue'

import { api } from '@/core/api'
import { language } from '@/core/language'
import { refreshScreen } from '@/core/load'
import { userId } from '@/core/session'

async function storeLanguage(): Promise<void> {
  const profile = await api.get('/api/user/profile', {})
  if (profile.language === language.value) return
  await api.post('/api/user/update', { language: language.value })
  await refreshScreen()
}

/**
 * Pushes are worded in the account's language, so it follows the app's, wherever the session came from.
 * After a failure, the next launch tries again.
 */
export function keepAccountLanguage(): void {
  watch(userId, (user) => user && storeLanguage().catch(() => undefined), { immediate: true })
}
