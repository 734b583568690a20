import { ApiError } from '@shared/api'
import { h } from 'vue'

import { withForm } from '@/core/acts'
import { api } from '@/core/api'
import { openDialog } from '@/core/dialogs'
import { dotted, shortNumber } from '@/core/format'
import { t } from '@/core/language'
import { text } from '@/forms/inputs'
import { linkTo } from '@/parts/cells'
import { router } from '@/shell/router'

import { orderTime, orderTitle } from './columns'

function notFound(amongLatest?: number | null) {
  const message = amongLatest
    ? t(
        `None of the latest ${amongLatest} orders has this number. For an older one, give the whole number.`,
        `最近 ${amongLatest} 笔订单中没有该单号。更早的订单请输入完整单号。`,
      )
    : t('None of your orders has this number.', '没有找到该单号或手机号的订单。')
  return new ApiError('NOT_FOUND', message)
}

async function search(number: string, venue_id?: string) {
  const list = (where: { venue_id?: string }) => api.get('/api/admin/order/list', { number, ...where })
  // Someone who manages many places can search by an ending only one venue at a time.
  return list({}).catch(async (error: unknown) => {
    const isTooWide = error instanceof ApiError && error.reason === 'LIMIT_REACHED'
    const here = isTooWide && venue_id ? await list({ venue_id }) : null
    if (here?.items.length) return here
    throw error
  })
}

export function findOrder(venue_id?: string) {
  const hint = t(
    "An order number or its last six characters, WeChat's merchant order number, or the customer's phone",
    '订单号或其后六位、微信账单中的商户单号，或顾客手机号',
  )
  return withForm(t('Find an order', '查找订单'), {
    quiet: true,
    fields: { number: text(t('Number or phone', '单号或手机号'), { max: 100, wide: true, hint }) },
    async submit({ number }) {
      const { items, shop_orders, among_latest } = await search(number, venue_id)
      const parts = shop_orders.filter((part) => !items.some(({ order_id }) => order_id === part.order_id))
      const found = [
        ...items.map((order) => ({
          path: `/orders/${order.order_id}`,
          name: dotted(orderTitle(order), orderTime(order), shortNumber(order.order_id)),
        })),
        ...parts.map((part) => ({
          path: `/shop-orders/${part.order_id}/${part.shop_id}`,
          name: dotted(part.shop_name, shortNumber(part.order_id)),
        })),
      ]
      if (!found[0]) throw notFound(among_latest)
      if (found.length === 1) return router.push(found[0].path)
      openDialog(t('Orders', '订单'), () =>
        h(
          'div',
          { class: 'stack' },
          found.map(({ path, name }) => linkTo(path, name)),
        ),
      )
    },
  })
}
