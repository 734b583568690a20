import { type Load, type LoadOptions, useLoad } from '@/core/load'

export interface Paged<Item> {
  items: Item[]
  next?: string | null
}

export interface List<Item> extends Load<Paged<Item>> {
  more(): Promise<void>
}

/** A list that is read a page at a time. A refresh reads as many pages as are showing. */
export function useList<Item>(
  fetchPage: (cursor?: string) => Promise<Paged<Item>>,
  options?: LoadOptions,
): List<Item> {
  let pagesShown = 1

  /** The server filters a page after reading it, so an empty one does not count. */
  async function read(pages: number, from?: string): Promise<Paged<Item>> {
    const { items, next } = await fetchPage(from)
    const left = items.length > 0 ? pages - 1 : pages
    if (!next || left === 0) return { items, next }
    const rest = await read(left, next)
    return { items: [...items, ...rest.items], next: rest.next }
  }

  const list = useLoad(() => read(pagesShown), options)

  async function more() {
    const before = list.data
    if (!before?.next) return
    const { items, next } = await read(1, before.next)
    pagesShown++
    if (list.data === before) list.data = { items: [...before.items, ...items], next }
    else await list.reload()
  }

  return Object.assign(list, { more })
}
