import { api } from '@/core/api'
import { useLoad } from '@/core/load'

export const useVenue = (venue_id: string) => useLoad(() => api.get('/api/admin/venue/detail', { venue_id }))
