// A field turns what a person types into a value of the API's own type, or says what is wrong with it.

import { h, shallowRef, type VNodeChild } from 'vue'

import { t } from '@/core/language'

import FieldRow from './FieldRow.vue'

export class Problem {
  constructor(readonly message: string) {}
}

/** What a field can start from: a reply, in which anything may be null or missing. */
export type Initial<T> =
  | (T extends (infer Item)[] ? Initial<Item>[] : T extends object ? { [K in keyof T]?: Initial<T[K]> } : T)
  | null
  | undefined

export interface Control<T> {
  /** Only a control with one widget has one. */
  label?: string
  view(): VNodeChild
  value(): T | Problem
  isBlank(): boolean
  /** For a control whose parts are saved one by one. See `track`. */
  trackParts?(): () => unknown
  /** For a control that is made of others: the one for a key or an index of its value. */
  part?(key: string): Control<unknown> | undefined
  /** For a control with one widget: shows the server's objection until the next edit. */
  refuse?(message: string | undefined): void
}

export interface Field<T> {
  open(initial?: Initial<T>, isOptional?: boolean): Control<T>
}

export type Fields<T> = { [K in keyof T]: Field<T[K]> }

export interface Look {
  hint?: string
  /** Takes a whole row. */
  wide?: boolean
}

interface Widget<T, Draft> extends Look {
  draftOf(initial: T | undefined): Draft
  parse(draft: Draft): T | Problem
  view(draft: Draft, set: (draft: Draft) => void): VNodeChild
}

const isEmpty = (draft: unknown) =>
  draft == null || (typeof draft === 'string' && !draft.trim()) || (Array.isArray(draft) && !draft.length)

/** A field with one widget. */
export function single<T, Draft>(label: string, widget: Widget<T, Draft>): Field<T> {
  return {
    open(initial, isOptional = false) {
      const draft = shallowRef(widget.draftOf((initial ?? undefined) as T | undefined))
      const refusal = shallowRef<string>()
      const refuse = (message?: string) => (refusal.value = message)
      const isBlank = () => isEmpty(draft.value)
      const value = () => (isBlank() ? new Problem(t('Required', '必填')) : widget.parse(draft.value))
      function set(typed: Draft) {
        draft.value = typed
        refuse()
      }
      function view() {
        const outcome = isOptional && isBlank() ? undefined : value()
        const problem = outcome instanceof Problem ? outcome.message : refusal.value
        return h(FieldRow, { label, problem, isOptional, hint: widget.hint, wide: widget.wide }, () =>
          widget.view(draft.value, set),
        )
      }
      return { label, view, value, isBlank, refuse }
    },
  }
}

export function optional<T>(field: Field<T>): Field<T | undefined> {
  return {
    open(initial) {
      const control = field.open(initial as Initial<T>, true)
      return { ...control, value: () => (control.isBlank() ? undefined : control.value()) }
    },
  }
}

/** While it is hidden, it keeps the value that it began with. */
export function shownIf<T>(isShown: () => boolean, field: Field<T>): Field<T> {
  return {
    open(initial, isOptional) {
      const control = field.open(initial, isOptional)
      return { ...control, view: () => (isShown() ? control.view() : null) }
    },
  }
}

/** While it is hidden it has no value, but what was typed is there when it comes back. */
export function onlyIf<T>(isNeeded: () => boolean, field: Field<T>): Field<T | undefined> {
  return {
    open(initial) {
      const control = shownIf(isNeeded, field).open(initial as Initial<T>)
      return { ...control, value: () => (isNeeded() ? control.value() : undefined) }
    },
  }
}

/** A value that is kept and never shown, such as the id of a row that is being edited. */
export function kept<T>(fresh: () => T): Field<T> {
  return {
    open(initial) {
      const value = (initial ?? fresh()) as T
      return { view: () => null, value: () => value, isBlank: () => true }
    },
  }
}

/** The control for the `field` of a refusal, such as `prices.bands[1].hourly_fen`. */
export function controlAt(root: Control<unknown>, path: string): Control<unknown> | undefined {
  const keys = path.match(/\w+/g) ?? []
  return keys.reduce<Control<unknown> | undefined>((control, key) => control?.part?.(key), root)
}
