import { computed } from 'vue'

import { runs } from '@/brand/businesses'
import { api } from '@/core/api'
import { useLoad } from '@/core/load'
import { userId } from '@/core/session'
import { nullIfMissing } from '@shared/api'
import type { Query } from '@shared/routes'

/** A gym that has a street door, found by its venue or by that door. Null for any other place. */
export function useGym(where: () => Query<'/api/gym/status'> | null) {
  const hasClasses = computed(() => runs('classes'))
  return useLoad(
    async () => {
      // The answer depends on who asks.
      void userId.value
      const [query, isOn] = [where(), hasClasses.value]
      const status = query && (await api.get('/api/gym/status', query).catch(nullIfMissing))
      if (!status?.has_door) return null
      const { preset, phone } = await api.get('/api/venue/detail', { venue_id: status.venue_id })
      // A card that was sold before classes were switched off still opens the door.
      const isMember = !!status.admission && status.admission.reason !== 'staff'
      const isGym = preset === 'gym' || status.day_tickets.length > 0
      return isMember || (isOn && isGym) ? { status, phone } : null
    },
    { every: 30 },
  )
}
