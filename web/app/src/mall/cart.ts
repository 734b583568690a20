import { ref } from 'vue'

import { store, stored } from '@/core/storage'
import type { Schemas } from '@shared/routes'

export interface CartEntry extends Pick<Schemas['Ware'], 'name' | 'variant_name' | 'price_fen'> {
  shop_id: string
  variant_id: string
  quantity: number
}

const KEY = 'nightdesk.app.cart'

/** Its prices are those last seen. The order has the true ones. */
export const cart = ref(stored<CartEntry[]>(KEY) ?? [])

export function keepInCart(entries: CartEntry[]): void {
  cart.value = entries.filter(({ quantity }) => quantity > 0)
  store(KEY, cart.value)
}

export function quantityOf(shopId: string, variantId: string): number {
  return cart.value.find((entry) => entry.shop_id === shopId && entry.variant_id === variantId)?.quantity ?? 0
}

export function setQuantity(
  shop_id: string,
  ware: Omit<CartEntry, 'shop_id' | 'quantity'>,
  quantity: number,
): void {
  const { variant_id, name, variant_name, price_fen } = ware
  const entries = [...cart.value]
  const index = entries.findIndex((entry) => entry.shop_id === shop_id && entry.variant_id === variant_id)
  entries[index < 0 ? entries.length : index] = {
    shop_id,
    variant_id,
    name,
    variant_name,
    price_fen,
    quantity,
  }
  keepInCart(entries)
}

export function totalOf(entries: CartEntry[]): number {
  return entries.reduce((sum, { price_fen, quantity }) => sum + price_fen * quantity, 0)
}
