import type { Got } from '@shared/routes'

export type Floor = Got<'/api/admin/venue/floor'>
export type FloorPlace = Floor['resources'][number]
