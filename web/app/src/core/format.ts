import { language, t } from '@/core/language'
import { yuan } from '@shared/money'
import type { Schemas } from '@shared/routes'
import { dayAndTime, dayName, DEFAULT_ZONE, duration, type Instant, timeOf } from '@shared/time'

export { dotted, percent } from '@shared/format'

/** What belongs to no venue is shown in the platform's zone. */
export function when(instant: Instant, zone = DEFAULT_ZONE): string {
  return dayAndTime(instant, zone, language.value)
}

export function period({ start, end }: Schemas['Interval'], zone: string): string {
  return `${when(start, zone)}–${timeOf(end, zone)}`
}

/** Joins the sentences that are there. */
export function sentences(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(t(' ', ''))
}

export function dayOf(date: string): string {
  return dayName(date, language.value)
}

export function lasting(minutes: number): string {
  return duration(Math.round(minutes), language.value)
}

export function distance(metres: number): string {
  return metres < 1000 ? `${metres} m` : `${(metres / 1000).toFixed(1)} km`
}

export function signedYuan(fen: number): string {
  return `${fen > 0 ? '+' : ''}${yuan(fen)}`
}

export function hourly(fen: number): string {
  return t(`${yuan(fen)} an hour`, `${yuan(fen)}/小时`)
}

export function addressLine(address: Schemas['Address']): string {
  return `${address.district} ${address.line}`
}
