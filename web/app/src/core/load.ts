import { onHide, onShow } from '@dcloudio/uni-app'
import { onUnmounted, shallowReactive, watchEffect } from 'vue'

import { tick } from '@/core/clock'
import { isRefusal } from '@/core/refusals'

export interface Load<Data> {
  /** Undefined until it has come. It stays through a failed refresh, unless it is gone or no longer the user's. */
  data: Data | undefined
  error: unknown
  reload(): Promise<void>
}

export interface LoadOptions {
  /** Seconds between refreshes, in case a push is lost. */
  every?: number
}

const OUT_OF_REACH = ['NOT_FOUND', 'NOT_ALLOWED', 'NOT_SIGNED_IN', 'SIGNED_OUT']

const onScreen = new Set<() => Promise<void>>()

export async function refreshScreen(): Promise<void> {
  await Promise.all([...onScreen].map((reload) => reload()))
}

/**
 * Data that follows the server while its page shows. It starts afresh when something changes that `fetch` read
 * before its first `await`, and refreshes after each act and push.
 */
export function useLoad<Data>(fetch: () => Promise<Data>, { every }: LoadOptions = {}): Load<Data> {
  const load = shallowReactive<Load<Data>>({ data: undefined, error: null, reload })
  let asked = 0
  let shown = 0
  let underWay = 0
  let isGone = false

  async function reload() {
    const turn = ++asked
    underWay++
    const outcome = await fetch().then(
      (data) => ({ data, error: null }),
      (error: unknown) => (isRefusal(error, ...OUT_OF_REACH) ? { data: undefined, error } : { error }),
    )
    underWay--
    // A slow reply must not replace a newer one.
    if (turn <= shown) return
    shown = turn
    tick()
    Object.assign(load, outcome)
  }

  watchEffect(() => {
    shown = asked
    load.data = undefined
    load.error = null
    void reload()
  })

  const timer = every && setInterval(() => onScreen.has(reload) && underWay === 0 && reload(), every * 1000)
  onScreen.add(reload)
  onHide(() => onScreen.delete(reload))
  onShow(() => {
    // A page keeps the hooks of components that it no longer has.
    if (isGone || onScreen.has(reload)) return
    onScreen.add(reload)
    void reload()
  })
  onUnmounted(() => {
    isGone = true
    onScreen.delete(reload)
    clearInterval(timer)
  })
  return load
}
