import { yuan } from '@shared/money'

import { t } from '@/core/language'

export const signedYuan = (fen: number) => `${fen > 0 ? '+' : ''}${yuan(fen)}`

export const ofWhichBonus = (fen: number) => fen !== 0 && t(`${yuan(fen)} of it bonus`, `含赠送 ${yuan(fen)}`)
