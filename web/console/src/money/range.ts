import { addDays } from '@shared/time'

import { today } from '@/core/format'

export interface Range {
  from: string
  through: string
}

export const lastDays = (days: number): Range => ({ from: addDays(today(), 1 - days), through: today() })
