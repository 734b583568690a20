import { onUnmounted, ref } from 'vue'

import { api } from '@/core/api'
import { refreshScreen } from '@/core/load'
import { pause } from '@/core/pause'
import { isUnanswered } from '@/core/refusals'
import type { Schemas } from '@shared/routes'

export type UnlockState = 'idle' | 'waiting' | 'slow' | 'open' | 'failed'

const POLL_MILLISECONDS = 700
/** Nobody should stand at a door for the whole of a command's life before hearing what else to try. */
const PATIENT_POLLS = 6
/** The door locks again by itself, so the news that it is open does not last. */
const OPEN_MILLISECONDS = 10_000

/** Sends an unlock, and follows it until the lock confirms it or never will. */
export function useUnlock() {
  const state = ref<UnlockState>('idle')
  /** For a gym's street door. A visit's code comes with its admission. */
  const emergencyCode = ref<string | null>()
  let latest: Schemas['CommandRef'] | null = null

  async function showOpen(command: Schemas['CommandRef']) {
    state.value = 'open'
    void refreshScreen()
    await pause(OPEN_MILLISECONDS)
    if (latest === command) state.value = 'idle'
  }

  async function follow(command: Schemas['CommandRef']) {
    for (let polls = 1; latest === command; polls++) {
      const status = await api.get('/api/door/status', command).catch(() => null)
      if (latest !== command) return
      if (status) emergencyCode.value = status.emergency_code
      if (status?.progress === 'confirmed') return showOpen(command)
      if (!status || status.progress === 'failed') return void (state.value = 'failed')
      if (polls >= PATIENT_POLLS) state.value = 'slow'
      // The emergency code must show within seconds, even if its push is lost.
      if (polls >= PATIENT_POLLS && polls % 2 === 0) void refreshScreen()
      await pause(POLL_MILLISECONDS)
    }
  }

  async function unlock(send: () => Promise<Schemas['CommandRef'] | null | undefined>) {
    latest = null
    state.value = 'waiting'
    try {
      latest = (await send()) ?? null
    } catch (error) {
      state.value = isUnanswered(error) ? 'failed' : 'idle'
      throw error
    }
    if (latest) void follow(latest)
    else state.value = 'idle'
  }

  function forget() {
    latest = null
    state.value = 'idle'
  }

  onUnmounted(forget)
  return { state, emergencyCode, unlock, forget }
}
