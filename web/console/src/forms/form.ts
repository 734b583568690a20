import type { InjectionKey, Ref, VNodeChild } from 'vue'

import type { Fields, Initial } from './field'
import type { Patch } from './patch'

/** Names one version of a thing. A save that gives an older one is refused. */
export interface Revised {
  revision?: string
}

export interface Form<T> {
  title?: string
  /** What will happen. */
  note?: string
  wide?: boolean
  fields: Fields<T>
  initial?: NoInfer<Initial<T> & Revised> | null
  /** Drawn after the fields, or beside them if there is room. It gets the values whenever they are all valid. */
  aside?(values: T | undefined): VNodeChild
  /** The button's words once the fields are valid. A money act names its amount here. */
  confirm?(values: T): string
  /** Asked before a change is sent. */
  question?: string
  /**
   * A form that edits something sends `changes`: what the person changed, with the revision that they read.
   * It gives an `Outcome` if there is more to say than "Done".
   */
  submit(values: T, changes: NoInfer<Patch<T>> & Revised): Promise<unknown>
  /** For a form whose outcome is plain to see. */
  quiet?: boolean
}

/** Nobody is told of a problem before they have tried to submit. */
export const SHOWS_PROBLEMS: InjectionKey<Ref<boolean>> = Symbol()

/** Infers the values' type from the fields, so that `submit` is checked against the route's input. */
export const defineForm = <T>(form: Form<T>) => form
