import type { Phrase } from '@shared/language'
import type { Schemas } from '@shared/routes'
import { ORDER_STATES, type Words } from '@shared/words'

export const HANDOVERS: Record<Schemas['Handover'], Phrase> = {
  shelf: ['Once you have paid, take them from the shelf.', '支付后请到货架自取。'],
  cabinet: ['The cabinet opens as soon as you pay, so stand by it.', '支付后饮料柜立即开锁，请在柜前支付。'],
  staff: ['Once you have paid, staff bring them to you.', '支付后由店员送到您的位置。'],
}

/** Nothing is shipped, so the mall's words would mislead. */
export function drinksStateOf(state: Schemas['SubOrderState']): Words<string>[string] {
  if (state === 'to_ship') return ['On its way', '待送达', 'primary']
  return state === 'to_receive' ? ['To collect', '待取货', 'primary'] : ORDER_STATES[state]
}
