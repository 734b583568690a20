import type { Schemas } from '@shared/routes'
import { addDays } from '@shared/time'

import { today } from '@/core/format'

export interface Range {
  from: string
  through: string
}

export const lastDays = (days: number): Range => ({ from: addDays(today(), 1 - days), through: today() })

const NO_TRADE = {
  revenue_fen: 0,
  counts: {},
  postings_fen: {},
  received_by_channel_fen: {},
  revenue_by_hour_fen: {},
}

/** A report leaves out the days with no trade, and a chart must not close up over them. */
export function everyDay({ from, through }: Range, reported: Schemas['DayReport'][]): Schemas['DayReport'][] {
  const days = []
  for (let date = from; date <= through; date = addDays(date, 1))
    days.push(reported.find((day) => day.date === date) ?? { date, ...NO_TRADE })
  return days
}
