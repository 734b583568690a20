// The deployment's brand, and the businesses that are switched on.

import type { Got, Schemas } from '@shared/routes'
import { computed, shallowRef } from 'vue'

import moon from '@/moon.svg'

import { api } from './api'

export type Business = keyof Schemas['Businesses']

const platform = shallowRef<Got<'/api/platform/detail'>>()

/** A failure keeps what was known, since the console works without a brand. */
export async function loadPlatform() {
  platform.value = await api.get('/api/platform/detail', {}).catch(() => platform.value)
}

export const brand = computed(() => ({
  name: platform.value?.name ?? 'Nightdesk',
  logo: platform.value?.logo_url ?? moon,
  colour: platform.value?.colour,
}))

/** Whether any of them is switched on. */
export const sells = (...businesses: Business[]) =>
  businesses.some((business) => platform.value?.businesses[business] !== false)
