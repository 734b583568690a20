// The venue or merchant that the screen on show is about. A screen is built afresh when it changes.

import { reactive, shallowRef, watch } from 'vue'

import { can, type Permission, PLATFORM_MERCHANT, reach, type Scope, scopeName, venueOf } from './access'

/** `owner` is a merchant or the whole platform; `any` adds single venues to those. */
export type Level = 'venue' | 'merchant' | 'owner' | 'any'

export interface Place {
  key: string
  name: string
  scope: { merchant_id?: string; venue_id?: string }
}

const STORAGE_KEY = 'nightdesk.console.places'
const LEVELS: Level[] = ['venue', 'merchant', 'owner', 'any']

export const chosenKeys = reactive(
  Object.fromEntries(LEVELS.map((level) => [level, localStorage.getItem(`${STORAGE_KEY}.${level}`) ?? ''])),
)
watch(chosenKeys, () =>
  LEVELS.forEach((level) => localStorage.setItem(`${STORAGE_KEY}.${level}`, chosenKeys[level] ?? '')),
)

export const currentPlace = shallowRef<Place>()

function keyOf({ venue_id, merchant_id }: Scope): string {
  if (venue_id) return `venue ${venue_id}`
  return merchant_id ? `merchant ${merchant_id}` : 'platform'
}

export function placesFor(level: Level, permission: Permission): Place[] {
  const placeOf = (scope: Place['scope']) => ({ key: keyOf(scope), name: scopeName(scope), scope })
  const platform = [placeOf({})]
  const venues = reach.value.venues.map(({ venue_id }) => placeOf({ venue_id }))
  const merchants = reach.value.merchants
    .toSorted(
      (a, b) => Number(a.merchant_id === PLATFORM_MERCHANT) - Number(b.merchant_id === PLATFORM_MERCHANT),
    )
    .map(({ merchant_id }) => placeOf({ merchant_id }))
  const places: Record<Level, Place[]> = {
    venue: venues,
    merchant: merchants,
    owner: [...platform, ...merchants],
    any: [...platform, ...merchants, ...venues],
  }
  return places[level].filter((place) => can(permission, place.scope))
}

/** A venue stays chosen on every screen that can show one, and a merchant on those that cannot. */
export function choosePlace(level: Level, key: string) {
  chosenKeys[level] = key
  if (key.startsWith('venue ')) chosenKeys.venue = chosenKeys.any = key
  if (key.startsWith('merchant ')) chosenKeys.merchant = chosenKeys.owner = key
}

export function chooseVenue(venue_id: string) {
  choosePlace('venue', keyOf({ venue_id }))
}

/** A link to a screen as it is for this scope, and not for whichever place the screen last showed. */
export function pathAt(path: string, scope: Scope | null | undefined): string {
  return `${path}${path.includes('?') ? '&' : '?'}place=${encodeURIComponent(keyOf(scope ?? {}))}`
}

export function currentScope(): Place['scope'] {
  return currentPlace.value?.scope ?? {}
}

export function currentVenue() {
  const venue = venueOf(currentScope().venue_id)
  if (!venue) throw new Error('This screen must have the level `venue`')
  return venue
}

export function currentMerchantId(): string {
  return currentScope().merchant_id ?? PLATFORM_MERCHANT
}
