import { say, t } from '@/core/language'
import type { Schemas } from '@shared/routes'
import { WEEKDAYS } from '@shared/time'

const DAY_KEYS = ['mon', 'tue', 'wed', 'thu', 'fri', 'sat', 'sun']

function daysOf(weekdays: string[]): string {
  if (weekdays.length % 7 === 0) return t('Daily', '每天')
  const numbers = weekdays.map((day) => DAY_KEYS.indexOf(day)).sort()
  const names = numbers.map((number) => say(WEEKDAYS[number]!))
  const isRun = numbers.length > 2 && numbers.every((number, index) => number === numbers[0]! + index)
  return isRun ? `${names[0]}–${names[names.length - 1]}` : names.join(' ')
}

/** `Mon–Fri 10:00–18:00` */
export function windowOf({ weekdays = [], from, to }: Schemas['WeeklyWindow']): string {
  const isAllDay = from === '00:00' && (to === '24:00' || to === from)
  return `${daysOf(weekdays)} ${isAllDay ? t('24 hours', '全天') : `${from}–${to}`}`
}
