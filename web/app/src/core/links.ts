// Printed codes and shared links are the app's address with one of these in the query.

import type { LinkQuery } from '@/platform/platform'

const DESTINATIONS = {
  resource_id: 'table?resourceId=',
  device_id: 'door?device=',
  guest_pass: 'guest?pass=',
  venue_id: 'venue?venueId=',
  game_id: 'game?gameId=',
  referral: 'invite?code=',
}

/** A mini-program has no `URL`. */
export function queryOf(url: string): LinkQuery {
  const pairs = /\?([^#]*)/.exec(url)?.[1]?.split('&') ?? []
  return Object.fromEntries(pairs.map((pair) => pair.split(/=(.*)/)))
}

export function destinationOf(query: LinkQuery): string | null {
  const known = Object.entries(DESTINATIONS).find(([name]) => query[name])
  return known ? `${known[1]}${query[known[0]]}` : null
}
