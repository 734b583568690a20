import { api } from '@/core/api'
import { dayOf, lasting } from '@/core/format'
import { say } from '@/core/language'
import type { Phrase } from '@shared/language'
import { addDays, dateOf } from '@shared/time'

export interface Choice<Value> {
  value: Value
  label: string
  note?: string
  disabled?: boolean
}

export function choicesOf<Key extends string>(phrases: Record<Key, Phrase>): Choice<Key>[] {
  return (Object.keys(phrases) as Key[]).map((value) => ({ value, label: say(phrases[value]) }))
}

export function lengthChoices(minutes: number[]): Choice<number>[] {
  return [...new Set(minutes)].sort((a, b) => a - b).map((value) => ({ value, label: lasting(value) }))
}

export function dayChoices(dates: string[]): Choice<string>[] {
  return [...new Set(dates)].map((value) => ({ value, label: dayOf(value) }))
}

/** Call it after a reply has come, since only then is the server's time known. */
export function comingDays(zone: string, count: number): string[] {
  const today = dateOf(api.now(), zone)
  return Array.from({ length: count }, (_, days) => addDays(today, days))
}
