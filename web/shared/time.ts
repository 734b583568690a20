// Times are shown in the venue's zone, never the phone's. Android's mini-programs have no `Intl` to do it with.

import moment from 'moment-timezone/builds/moment-timezone-with-data-10-year-range'

import { type Language, type Phrase, pick } from './language'

/** RFC 3339 text, or milliseconds. */
export type Instant = string | number

export const DEFAULT_ZONE = 'Asia/Shanghai'

/** From Monday. */
export const WEEKDAYS: readonly Phrase[] = [
  ['Mon', '周一'],
  ['Tue', '周二'],
  ['Wed', '周三'],
  ['Thu', '周四'],
  ['Fri', '周五'],
  ['Sat', '周六'],
  ['Sun', '周日'],
]

export function millis(instant: Instant): number {
  return new Date(instant).getTime()
}

/** `19:30` */
export function timeOf(instant: Instant, zone: string): string {
  return moment.tz(instant, zone).format('HH:mm')
}

/** `2027-01-06` */
export function dateOf(instant: Instant, zone: string): string {
  return moment.tz(instant, zone).format('YYYY-MM-DD')
}

/** `Wed 6 Jan` or `1月6日 周三`, for a date such as `2027-01-06`. */
export function dayName(date: string, language: Language): string {
  const day = moment.utc(date)
  const weekday = pick(WEEKDAYS[day.isoWeekday() - 1]!, language)
  return pick(
    [`${weekday} ${day.format('D MMM')}`, `${day.month() + 1}月${day.date()}日 ${weekday}`],
    language,
  )
}

/** `Wed 6 Jan 19:30` */
export function dayAndTime(instant: Instant, zone: string, language: Language): string {
  return `${dayName(dateOf(instant, zone), language)} ${timeOf(instant, zone)}`
}

export function addDays(date: string, days: number): string {
  return moment.utc(date).add(days, 'days').format('YYYY-MM-DD')
}

/** The instant at which a zone's clocks show this date and `HH:MM`. */
export function instantAt(date: string, time: string, zone: string): string {
  return moment.tz(`${date} ${time}`, zone).toISOString()
}

/** `1:05:09` or `05:09`. Time that has run out is `00:00`. */
export function countdown(milliseconds: number): string {
  const seconds = Math.max(0, Math.ceil(milliseconds / 1000))
  const rest = [Math.floor(seconds / 60) % 60, seconds % 60]
    .map((part) => String(part).padStart(2, '0'))
    .join(':')
  return seconds < 3600 ? rest : `${Math.floor(seconds / 3600)}:${rest}`
}

/** `1 h 30 min` or `1小时30分钟`. */
export function duration(minutes: number, language: Language): string {
  const [hours, rest] = [Math.floor(minutes / 60), minutes % 60]
  const parts = [
    hours > 0 && pick([`${hours} h`, `${hours}小时`], language),
    (rest > 0 || hours === 0) && pick([`${rest} min`, `${rest}分钟`], language),
  ]
  return parts.filter(Boolean).join(pick([' ', ''], language))
}

/** The last day of something that ends at `end`. Ending at midnight leaves nothing of the next day. */
export function lastDayOf(end: Instant, zone: string): string {
  return dateOf(millis(end) - 1, zone)
}
