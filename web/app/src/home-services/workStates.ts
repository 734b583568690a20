import type { Schemas } from '@shared/routes'
import { ORDER_STATES, type Words } from '@shared/words'

export const WORK_STATES: Words<Schemas['JobState']> = {
  ...ORDER_STATES,
  taken: ['On your way', '待上门', 'primary'],
  finished: ['Awaits acceptance', '待验收', 'warning'],
}
