import { platformDetail } from '@/brand/detail'
import { platform } from '@platform'
import type { Schemas } from '@shared/routes'

export type Business = keyof Schemas['Businesses']

/** Whether any of these is switched on, and is in this build. */
export function runs(...businesses: Business[]): boolean {
  const switches = platformDetail.value?.businesses
  return businesses.some((business) => switches?.[business] && platform.isBuiltWith(business))
}
