import type { VNodeChild } from 'vue'

import type { Acts } from '@/core/acts'
import type { Pages } from '@/core/pages'

/** The first column is a card's heading on a phone. */
export type Column<Row> = [heading: string, cell: (row: Row) => VNodeChild, kind?: 'number']

export interface Table<Row> {
  columns: (Column<Row> | false)[]
  acts?(row: Row): Acts
  /** What to say when there are no rows. */
  empty: string
  /** Where to go from there. */
  emptyActs?: Acts
}

export interface PagedTable<Row> extends Table<Row> {
  pages: Pages<Row>
}

export function pagedTable<Row>(pages: Pages<Row>, table: Table<Row>): PagedTable<Row> {
  return { ...table, pages }
}
