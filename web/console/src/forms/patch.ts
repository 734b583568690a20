// A save is a JSON Merge Patch: what is left out stays as it is, and null empties a field.

import type { Control } from './field'

type Whole = unknown[] | { by: string } | { latitude: number }
type Part<T> = T extends undefined ? null : T extends Whole ? T : T extends object ? Patch<T> : T

export type Patch<T> = { [K in keyof T]?: Part<T[K]> }

/** Gives a function that says what has changed in a control since now, or undefined if nothing has. */
export function track(control: Control<unknown>): () => unknown {
  if (control.trackParts) return control.trackParts()
  const before = JSON.stringify(control.value())
  return () => (JSON.stringify(control.value()) === before ? undefined : (control.value() ?? null))
}

/** An object of the parts that have changed, or undefined if none has. */
export function changedParts(parts: [key: string, change: unknown][]): object | undefined {
  const changed = parts.filter(([, change]) => change !== undefined)
  return changed.length > 0 ? Object.fromEntries(changed) : undefined
}
