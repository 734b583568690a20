import { ApiError } from '@shared/api'
import { h } from 'vue'

import { withForm } from '@/core/acts'
import { api } from '@/core/api'
import { openDialog } from '@/core/dialogs'
import { t } from '@/core/language'
import { text } from '@/forms/inputs'
import { linkTo } from '@/parts/cells'
import { router } from '@/shell/router'

export function findOrder() {
  const hint = t(
    "From the customer's order page, or WeChat's merchant order number",
    '顾客订单页的订单号，或微信账单中的商户单号',
  )
  return withForm(t('Find by number', '按单号查找'), {
    quiet: true,
    fields: { number: text(t('Order number', '订单号'), { max: 100, wide: true, hint }) },
    async submit({ number }) {
      const { items, shop_orders } = await api.get('/api/admin/order/list', { number })
      if (items[0]) return router.push(`/orders/${items[0].order_id}`)
      const parts = shop_orders.map((part) => ({
        path: `/shop-orders/${part.order_id}/${part.shop_id}`,
        name: part.shop_name,
      }))
      if (!parts[0])
        throw new ApiError('NOT_FOUND', t('None of your orders has this number.', '没有找到该单号的订单。'))
      if (parts.length === 1) return router.push(parts[0].path)
      openDialog(t('Shops', '店铺'), () =>
        h(
          'div',
          { class: 'stack' },
          parts.map(({ path, name }) => linkTo(path, name)),
        ),
      )
    },
  })
}
