import type { ItemOf, ListPath, Query } from '@shared/routes'
import { watch } from 'vue'

import { api } from './api'
import { type Load, type LoadOptions, useLoad } from './load'

const PAGE_ROWS = 20

export interface Page<Row> {
  items: Row[]
  next?: string | null
}

export interface Pages<Row> {
  load: Load<Page<Row>>
  showMore(): Promise<void>
}

type ReadPage<Row> = (cursor?: string) => Promise<Page<Row>>

export function pagesOf<P extends ListPath>(path: P, query: Query<P>): ReadPage<ItemOf<P>> {
  return async (cursor) => (await api.get(path, { ...query, cursor })) as unknown as Page<ItemOf<P>>
}

/** Follows `next` until there is enough. A page can be empty and still have a next one. */
export async function readUntil<Row>(
  readPage: ReadPage<Row>,
  isEnough: (rows: Row[]) => boolean,
  from: Page<Row> = { items: [] },
) {
  let read = from
  do {
    const page = await readPage(read.next ?? undefined)
    read = { items: [...read.items, ...page.items], next: page.next }
  } while (read.next && !isEnough(read.items))
  return read
}

/** A list that grows on request, and keeps its length when it is read again. */
export function usePagesFrom<Row>(readPage: ReadPage<Row>, options: LoadOptions = {}): Pages<Row> {
  let wanted = PAGE_ROWS
  let resumeFrom: Page<Row> | undefined
  watch(
    () => JSON.stringify(options.input?.()),
    () => (wanted = PAGE_ROWS),
    { flush: 'sync' },
  )

  const load = useLoad(() => {
    const from = resumeFrom
    resumeFrom = undefined
    return readUntil(readPage, (rows) => rows.length >= wanted, from)
  }, options)

  function showMore() {
    resumeFrom = load.data
    wanted = (load.data?.items.length ?? 0) + PAGE_ROWS
    return load.reload()
  }
  return { load, showMore }
}

export function usePages<P extends ListPath>(path: P, query: () => Query<P>, everySeconds?: number) {
  return usePagesFrom((cursor) => pagesOf(path, query())(cursor), { input: query, everySeconds })
}
