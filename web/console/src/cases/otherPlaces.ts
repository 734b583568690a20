// An empty list for one merchant or venue must not tell an administrator that all is well everywhere.

import { can, scopeName } from '@/core/access'
import type { Acts } from '@/core/acts'
import { t } from '@/core/language'
import { choosePlace, currentScope } from '@/core/place'

function hidesOthers() {
  const { merchant_id, venue_id } = currentScope()
  return can('administer') && !!(merchant_id ?? venue_id)
}

/** What to say in place of an empty list's usual words, if there is more to see elsewhere. */
export function noneHere(things: string): string | undefined {
  if (!hidesOthers()) return undefined
  const name = scopeName(currentScope())
  return t(
    `${name} has no ${things}. Other merchants and venues may have some.`,
    `「${name}」没有${things}。此处不含其他商户和门店。`,
  )
}

export const wideningActs = (): Acts => [
  hidesOthers() && {
    label: t('See the whole platform', '查看全平台'),
    run: () => choosePlace('any', 'platform'),
  },
]
