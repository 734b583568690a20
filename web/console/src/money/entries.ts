import { yuan } from '@shared/money'
import type { Schemas } from '@shared/routes'

import { zoneOf } from '@/core/access'
import { when } from '@/core/format'
import { say, sayOrOther, t } from '@/core/language'
import { eachOnALine, twoLines } from '@/parts/cells'
import type { Column } from '@/parts/table'
import { ACCOUNTS, CAUSES, CHANNELS } from '@/words/money'

type Entry = Schemas['Entry']

function side(sign: 1 | -1) {
  return ({ postings_fen }: Entry) =>
    eachOnALine(
      Object.entries(postings_fen)
        .filter(([, fen]) => fen * sign > 0)
        .map(([account, fen]) => `${sayOrOther(ACCOUNTS, account)} ${yuan(fen * sign)}`),
    )
}

export function entryColumns(): Column<Entry>[] {
  return [
    [
      t('Entry', '摘要'),
      ({ cause, channel }) => twoLines(say(CAUSES[cause]), channel && sayOrOther(CHANNELS, channel)),
    ],
    [t('Time', '时间'), (entry) => when(entry.at, zoneOf(entry))],
    [t('Debit', '借'), side(1), 'number'],
    [t('Credit', '贷'), side(-1), 'number'],
  ]
}
