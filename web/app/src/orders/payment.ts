import { computed, reactive, ref } from 'vue'

import { api } from '@/core/api'
import { t } from '@/core/language'
import { useLoad } from '@/core/load'
import type { Order } from '@/orders/orders'
import { PaymentBan } from '@/platform/failures'
import { platform } from '@platform'
import type { Got } from '@shared/routes'

type Preview = Got<'/api/order/preview-payment'>

/** Choices of a discount, beside the ids of coupons. */
export const NO_DISCOUNT = ''
export const MEMBERSHIP = '#membership'

function discountOn({ discount }: Order): string {
  return discount ? (discount.coupon_id ?? MEMBERSHIP) : NO_DISCOUNT
}

/** The choices for one payment, and what they come to. Nothing is spent until `pay`. */
export function usePayment(order: () => Order) {
  const { order_id } = order()
  const chosen = reactive({ discount: discountOn(order()), usesWallet: null as boolean | null })
  /** WeChat has stopped the app's payments. */
  const isBanned = ref(false)
  const dueFen = computed(() => order().due_fen)

  const terms = useLoad(() => api.get('/api/order/preview-payment', { order_id, use_wallet: true }))
  /** A balance at this merchant is good nowhere else, so it is used unless the customer says not. */
  const usesWallet = computed(() => chosen.usesWallet ?? !!terms.data?.stored_value_fen)
  const canChooseDiscount = computed(() => !!terms.data?.can_choose_discount)

  const preview = useLoad(async () => {
    if (dueFen.value === 0) return undefined
    const discount = canChooseDiscount.value ? chosen.discount : NO_DISCOUNT
    return api.get('/api/order/preview-payment', {
      order_id,
      coupon_id: discount === MEMBERSHIP ? undefined : discount,
      use_membership: discount === MEMBERSHIP,
      use_wallet: usesWallet.value,
    })
  })

  async function applyDiscount(): Promise<Order> {
    const { discount } = chosen
    if (!canChooseDiscount.value || discount === discountOn(order()))
      return api.get('/api/order/detail', { order_id })
    return discount === MEMBERSHIP
      ? api.post('/api/order/use-membership', { order_id })
      : api.post('/api/order/use-coupon', { order_id, coupon_id: discount || undefined })
  }

  /** A balance that covers the order is switched on. Spending it takes another tap. */
  async function reportBan() {
    isBanned.value = true
    const { data } = terms
    if (data && data.rest_fen === 0) chosen.usesWallet = true
    await api.post('/api/order/report-ban', { order_id })
  }

  async function pay({ wallet_fen, rest_fen }: Preview) {
    const { due_fen } = await applyDiscount()
    if (due_fen !== wallet_fen + rest_fen)
      throw new Error(t('The amount has changed. Please check it.', '应付金额有变化，请确认后再支付。'))
    if (wallet_fen > 0) await api.post('/api/order/pay-from-wallet', { order_id, amount_fen: wallet_fen })
    if (rest_fen === 0) return
    const { params } = await api.post('/api/order/pay', { order_id, channel: platform.paymentChannel })
    try {
      await platform.pay(params, `order?orderId=${order_id}&cashier=closed`)
    } catch (error) {
      if (error instanceof PaymentBan) return reportBan()
      throw error
    }
    isBanned.value = false
    await api.post('/api/order/start', { order_id })
  }

  return { chosen, usesWallet, terms, canChooseDiscount, preview, isBanned, pay }
}
