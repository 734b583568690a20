import type { Phrase } from '@shared/language'

export type TabName = 'home' | 'orders' | 'partners' | 'inbox' | 'me'

export const TABS: Record<TabName, Phrase> = {
  home: ['Home', '首页'],
  orders: ['Orders', '订单'],
  partners: ['Partners', '球友'],
  inbox: ['Inbox', '消息'],
  me: ['Me', '我的'],
}
