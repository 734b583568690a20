import type { Phrase } from '@shared/language'

import { say } from '@/core/language'

export interface Option<V extends string = string> {
  value: V
  label: string
}

export type OptionSource<V extends string = string> = Option<V>[] | (() => Promise<Option<V>[]>)

export function optionsOf<V extends string>(
  words: Record<V, readonly [...Phrase, ...unknown[]]>,
): Option<V>[] {
  return (Object.keys(words) as V[]).map((value) => ({ value, label: say(words[value]) }))
}
