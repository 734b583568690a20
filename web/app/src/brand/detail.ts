import { shallowRef } from 'vue'

import { store, stored } from '@/core/storage'
import type { Got } from '@shared/routes'

type Detail = Got<'/api/platform/detail'>

const KEY = 'nightdesk.app.platform'

/** It is kept between launches, so that the app opens in its own colour. Null until it is first read. */
export const platformDetail = shallowRef(stored<Detail>(KEY))

export function keepPlatformDetail(detail: Detail): void {
  platformDetail.value = detail
  // The logo's link will have run out by the next launch.
  store(KEY, { ...detail, logo_url: null })
}
