import type { InjectionKey, Ref, VNodeChild } from 'vue'

import type { Fields, Initial } from './field'

export interface Form<T> {
  title?: string
  /** What will happen. */
  note?: string
  wide?: boolean
  fields: Fields<T>
  initial?: NoInfer<Initial<T>>
  /** Drawn after the fields, or beside them if there is room. It gets the values whenever they are all valid. */
  aside?(values: T | undefined): VNodeChild
  /** The button's words once the fields are valid. A money act names its amount here. */
  confirm?(values: T): string
  submit(values: T): Promise<unknown>
  /** For a form whose outcome is plain to see. */
  quiet?: boolean
}

/** Nobody is told of a problem before they have tried to submit. */
export const SHOWS_PROBLEMS: InjectionKey<Ref<boolean>> = Symbol()

/** Infers the values' type from the fields, so that `submit` is checked against the route's input. */
export const defineForm = <T>(form: Form<T>) => form
