import { api } from '@/core/api'
import { useLoad } from '@/core/load'
import { userId } from '@/core/session'
import type { ItemOf } from '@shared/routes'

/** A paid visit whose doors the user may open, as its host or as a guest. */
export type Admission = ItemOf<'/api/door/list'>

export function useAdmissions() {
  return useLoad(async () => (userId.value ? api.all('/api/door/list', {}) : []), { every: 15 })
}
