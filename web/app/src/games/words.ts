import { dotted } from '@/core/format'
import { say, t } from '@/core/language'
import type { Phrase } from '@shared/language'
import type { Schemas } from '@shared/routes'
import type { Words } from '@shared/words'

export const STYLES: Record<Schemas['Style'], Phrase> = {
  casual: ['Casual', '休闲'],
  practice: ['Practice', '练球'],
  competitive: ['Competitive', '竞技'],
}

export const GENDERS: Record<Schemas['Gender'], Phrase> = { female: ['Female', '女'], male: ['Male', '男'] }

export const TABLE_TYPES: Record<Schemas['TableType'], Phrase> = {
  chinese_eight: ['Chinese eight-ball', '中式八球'],
  nine_ball: ['Nine-ball', '九球'],
  snooker: ['Snooker', '斯诺克'],
  other: ['Other', '其他'],
}

export const GAME_STATES: Words<Schemas['GameState']> = {
  open: ['Needs players', '招募中', 'warning'],
  formed: ['Full', '已成局', 'primary'],
  playing: ['Has a table', '已开台', 'success'],
  played: ['Played', '已结束', 'info'],
  cancelled: ['Cancelled', '已取消', 'info'],
  expired: ['Expired', '已过期', 'info'],
}

export const FRIENDSHIPS: Words<Schemas['Friendship']> = {
  friends: ['Friend', '好友', 'success'],
  request_sent: ['Asked', '已申请', 'info'],
  request_received: ['Asks you', '待您同意', 'warning'],
}

export function nicknameOf({ nickname }: { nickname?: string | null }): string {
  return nickname ?? t('A player', '球友')
}

export function traitsOf(player: Schemas['Player']): string {
  return dotted(
    player.level && t(`Level ${player.level}`, `${player.level} 级`),
    player.style && say(STYLES[player.style]),
    player.gender && say(GENDERS[player.gender]),
    player.city,
  )
}
