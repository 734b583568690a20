import { computed, ref } from 'vue'

import { api } from '@/core/api'
import { useLoad } from '@/core/load'
import { allows, type Order } from '@/orders/orders'
import type { Schemas } from '@shared/routes'
import { millis } from '@shared/time'

export const NO_CARD = ''

const minutesOf = ({ start, end }: Schemas['Interval']) => (millis(end) - millis(start)) / 60_000

function minutesDue({ visit }: Order): number {
  if (!visit) return 0
  return visit.extended_to ? minutesOf(visit.extended_to) - minutesOf(visit) : minutesOf(visit)
}

/** Which card is to pay for a visit or an extension. Nothing is taken from it until `apply`. */
export function useCardChoice(order: () => Order) {
  const { order_id } = order()
  const dueFen = computed(() => (allows(order(), 'use_card') ? order().due_fen : 0))
  const cards = useLoad(async () => (dueFen.value > 0 ? api.all('/api/card/mine', { order_id }) : []))

  const usable = computed(() =>
    (cards.data ?? []).flatMap(({ offer, ...card }) => (offer ? [{ ...card, offer }] : [])),
  )
  /** Once a card is on the order, the others are refused only for having nothing left to pay for. */
  const refused = computed(() =>
    order().visit?.card_minutes ? [] : (cards.data ?? []).filter((card) => card.refusal && !card.opens_door),
  )
  /** A voucher's credit is spent whole, so it is not suggested for a shorter stay. */
  const best = computed(
    () =>
      usable.value
        .filter(({ offer }) => offer.rest_fen < dueFen.value && offer.minutes <= minutesDue(order()))
        .sort((a, b) => a.offer.rest_fen - b.offer.rest_fen)[0],
  )

  const picked = ref<string>()
  const chosen = computed(() =>
    picked.value === undefined ? best.value : usable.value.find(({ card_id }) => card_id === picked.value),
  )

  async function apply(card_id?: string) {
    await api.post('/api/card/apply', { order_id, card_id })
    picked.value = card_id ? undefined : NO_CARD
  }

  return { cards, usable, refused, picked, chosen, apply }
}
