import { api } from '@/core/api'
import { useLoad } from '@/core/load'

/** Seconds between readings of links to photos, which work for 15 minutes. */
export const PHOTO_LINK_SECONDS = 600

export function useVenuePhotos(venueId: () => string | undefined) {
  return useLoad(
    async () => {
      const venue_id = venueId()
      return venue_id ? api.get('/api/venue/photos', { venue_id }) : null
    },
    { every: PHOTO_LINK_SECONDS },
  )
}
