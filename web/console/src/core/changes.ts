import { ref } from 'vue'

const SETTLING_MS = 2000

/** Rises with each act. Whatever is on show reads itself again, so no act has to know what it affects. */
export const changes = ref(0)

/** Rises when the server turns a staff request away, which may mean that a role has been taken. */
export const refusals = ref(0)

let settling: number | undefined

export function announceChange() {
  changes.value++
  // Lists come from indexes that lag, and some acts finish in the background.
  clearTimeout(settling)
  settling = window.setTimeout(() => changes.value++, SETTLING_MS)
}
