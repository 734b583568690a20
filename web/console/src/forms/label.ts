import { randomId } from '@shared/api'

import { t } from '@/core/language'

import { group } from './composites'
import { kept } from './field'
import { text } from './inputs'

/** A name that customers see in their own language. */
export const bilingualName = () =>
  group({ zh: text(t('Name in Chinese', '中文名称')), en: text(t('Name in English', '英文名称')) })

/** For things whose id the caller must make up. Nobody is asked to. */
export const ownId = () => kept(() => randomId().slice(0, 12))
