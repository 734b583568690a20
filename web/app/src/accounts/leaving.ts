import { api } from '@/core/api'
import { startOver } from '@/core/navigation'
import { saveSession } from '@/core/session'
import { keepInCart } from '@/mall/cart'

export async function leave(path: '/api/auth/sign-out' | '/api/user/delete'): Promise<void> {
  await api.post(path, {})
  saveSession(null)
  keepInCart([])
  startOver()
}
