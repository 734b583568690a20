import { ref } from 'vue'

import { api } from '@/core/api'
import { countdown, type Instant, millis } from '@shared/time'

/** The server's time, for countdowns. */
export const now = ref(api.now())

export function tick(): void {
  now.value = api.now()
}

setInterval(tick, 1000)

export function hasPassed(instant: Instant): boolean {
  return millis(instant) <= now.value
}

export function timeLeft(instant: Instant): string {
  return countdown(millis(instant) - now.value)
}
