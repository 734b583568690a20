// Each route's input and reply, from the OpenAPI document.

import type { components, paths } from './schema'

export type Schemas = components['schemas']

type Json<T> = { content: { 'application/json': T } }
type PathWith<Method extends 'get' | 'post'> = {
  [P in keyof paths]: paths[P] extends Record<Method, object> ? P : never
}[keyof paths]
type DataOf<Operation> = Operation extends { responses: { 200: Json<{ data: infer Data }> } } ? Data : never

export type GetPath = PathWith<'get'>
export type PostPath = PathWith<'post'>
export type Query<P extends GetPath> = [NonNullable<paths[P]['get']['parameters']['query']>] extends [never]
  ? Record<string, never>
  : NonNullable<paths[P]['get']['parameters']['query']>
export type Body<P extends PostPath> = paths[P]['post'] extends { requestBody: Json<infer T> } ? T : never
export type Got<P extends GetPath> = DataOf<paths[P]['get']>
export type Posted<P extends PostPath> = DataOf<paths[P]['post']>

export type ListPath = { [P in GetPath]: Got<P> extends { items: unknown[] } ? P : never }[GetPath]
export type ItemOf<P extends ListPath> = Got<P> extends { items: (infer Item)[] } ? Item : never
