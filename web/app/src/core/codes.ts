// A mini-program code holds only a short `scene`, which the server turns into a link's query.

import { perform } from '@/core/act'
import { api } from '@/core/api'
import { destinationOf } from '@/core/links'
import { go } from '@/core/navigation'
import type { LinkQuery } from '@/platform/platform'

/** Null if the code is none of ours. */
export async function destinationOfCode(query: LinkQuery): Promise<string | null> {
  if (!query.scene) return destinationOf(query)
  const { resource_id, device_id } = await api.get('/api/code/detail', {
    scene: decodeURIComponent(query.scene),
  })
  return destinationOf({ resource_id: resource_id ?? undefined, device_id: device_id ?? undefined })
}

let sceneUnderWay: string | undefined

/** WeChat can tell both the app and the home page of one code, and it is followed once. */
export async function followCode(query: LinkQuery): Promise<void> {
  if (!query.scene) {
    const destination = destinationOf(query)
    return destination ? go(destination) : undefined
  }
  if (query.scene === sceneUnderWay) return
  sceneUnderWay = query.scene
  await perform(async () => {
    const destination = await destinationOfCode(query).finally(() => (sceneUnderWay = undefined))
    if (destination) go(destination)
  })
}

let lastScene: string | undefined
let hasShown = false

/**
 * For a code that is scanned while the app runs. At launch the home page follows it. WeChat repeats the last query
 * whenever the app comes back, as from the cashier, so only a new scene counts.
 */
export function followCodeOnShow({ scene }: LinkQuery = {}): void {
  if (hasShown && scene && scene !== lastScene) void followCode({ scene })
  lastScene = scene ?? lastScene
  hasShown = true
}
