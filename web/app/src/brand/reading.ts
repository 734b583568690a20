import { keepPlatformDetail } from '@/brand/detail'
import { api } from '@/core/api'

/** Apart from `detail.ts`, which the platform adapter imports, and which therefore cannot import the API client. */
export async function readPlatformDetail(): Promise<true> {
  keepPlatformDetail(await api.get('/api/platform/detail', {}))
  return true
}
