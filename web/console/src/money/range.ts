import type { Schemas } from '@shared/routes'
import { addDays } from '@shared/time'

import { reach } from '@/core/access'

export interface Range {
  from: string
  through: string
}

/** Reports count in business days, which need not end at midnight. */
export const businessDay = () => reach.value.today

export const lastDays = (days: number): Range => ({
  from: addDays(businessDay(), 1 - days),
  through: businessDay(),
})

export const endOfLastMonth = () => addDays(`${businessDay().slice(0, 8)}01`, -1)

export type Day = Pick<Schemas['DayReport'], 'date' | 'revenue_fen' | 'counts'>

/** A report leaves out the days with no trade, and a chart must not close up over them. */
export function everyDay({ from, through }: Range, reported: Day[]): Day[] {
  const days = []
  for (let date = from; date <= through; date = addDays(date, 1))
    days.push(reported.find((day) => day.date === date) ?? { date, revenue_fen: 0, counts: {} })
  return days
}
