import type { Schemas } from '@shared/routes'
import { onScopeDispose, reactive } from 'vue'

import { api, messageOf } from '@/core/api'

type Target = Schemas['CodeTarget']

/** WeChat draws each one, and limits how fast it is asked. */
const AT_A_TIME = 3

const keyOf = (target: Target) => JSON.stringify(target)

export function useMiniProgramCodes() {
  const images = reactive(new Map<string, string>())
  const progress = reactive({ isBusy: false, problem: '' })
  let isWanted = true
  onScopeDispose(() => (isWanted = false))

  const imageOf = (target: Target) => images.get(keyOf(target))

  /** Stops at the first failure, which the rest would share. Calling it again carries on from there. */
  async function fetchMissing(targets: Target[]) {
    if (progress.isBusy) return
    Object.assign(progress, { isBusy: true, problem: '' })
    const waiting = targets.filter((target) => !imageOf(target))
    async function work() {
      while (isWanted && !progress.problem && waiting.length > 0) {
        const target = waiting.shift()!
        try {
          images.set(keyOf(target), (await api.post('/api/admin/code/create', target)).image)
        } catch (error) {
          progress.problem = messageOf(error)
        }
      }
    }
    await Promise.all(Array.from({ length: AT_A_TIME }, work))
    progress.isBusy = false
  }

  return { imageOf, progress, fetchMissing }
}
