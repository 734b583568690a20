import { yuan } from '@shared/money'
import type { ItemOf, Schemas } from '@shared/routes'

import { withEditor } from '@/core/acts'
import { api } from '@/core/api'
import { dotted } from '@/core/format'
import { say, t } from '@/core/language'
import { pending } from '@/core/outcome'
import { choice, toggle } from '@/forms/choices'
import { group, repeated, section } from '@/forms/composites'
import { optional } from '@/forms/field'
import { money, paragraph, text } from '@/forms/inputs'
import { ownId } from '@/forms/label'
import { optionsOf } from '@/forms/options'
import { images } from '@/forms/uploads'
import { eachOnALine, pictures, twoLines } from '@/parts/cells'
import { importSheet } from '@/parts/sheetImport'
import type { Column } from '@/parts/table'

type Product = ItemOf<'/api/admin/product/list'>

async function categoryOptions() {
  const categories = await api.all('/api/admin/product/categories', {})
  return categories.map(({ category_id, name, min_price_fen, max_price_fen }) => ({
    value: category_id,
    label: dotted(say(name), `${yuan(min_price_fen)}–${yuan(max_price_fen)}`),
  }))
}

function qualifications(product?: Product) {
  const hint = t('Only reviewers see these', '仅审核人员可见')
  return images(
    t('Licences and certificates', '资质证照'),
    product?.listing.qualifications,
    product?.qualification_urls,
    { hint },
  )
}

export function productColumns(): Column<Product>[] {
  return [
    [t('Product', '商品'), ({ listing }) => twoLines(listing.name, listing.description)],
    [t('Pictures', '图片'), (product) => pictures(product.image_urls)],
    [
      t('Prices', '价格'),
      ({ listing }) =>
        eachOnALine(listing.variants.map(({ name, price_fen }) => dotted(name, yuan(price_fen)))),
    ],
  ]
}

export function editProduct(label: string, merchant_id: string, product?: Product) {
  const variant = group({
    variant_id: ownId(),
    name: optional(text(t('Variant', '规格'))),
    price_fen: money(t('Price', '价格')),
  })
  const kinds = optionsOf<Schemas['ProductKind']>({
    goods: ['Goods', '实物'],
    service: ['A service', '到店服务'],
  })
  const listing = group({
    name: text(t('Name', '商品名称'), { wide: true }),
    category_id: choice(t('Category', '类目'), categoryOptions, { wide: true }),
    kind: choice(t('Kind', '类型'), kinds),
    description: optional(paragraph(t('Description', '描述'))),
    variants: section(t('Variants', '规格与价格'), repeated(t('Add a variant', '添加规格'), variant)),
    images: optional(images(t('Pictures', '商品图片'), product?.listing.images, product?.image_urls)),
    qualifications: qualifications(product),
  })
  return withEditor(label, {
    note: t(
      'Unless only prices change, it is off sale until the platform has approved it.',
      '除仅修改价格外，保存后需经平台审核才能上架。',
    ),
    fields: { listing, on_sale: toggle(t('On sale once approved', '审核通过后上架')) },
    initial: product ?? { on_sale: true, listing: { kind: 'goods', variants: [{}] } },
    async submit(given, changes) {
      const input = { ...(product ? changes : given), merchant_id, product_id: product?.product_id }
      const { review } = await api.post('/api/admin/product/save', input)
      if (review.verdict === 'pending')
        return pending(t('It is saved, and waits for review.', '已保存，等待平台审核。'))
    },
  })
}

export function importProducts(merchant_id: string) {
  return importSheet({
    subject: 'products',
    fields: { qualifications: qualifications() },
    send: (given) => api.post('/api/admin/import/products', { ...given, merchant_id }),
    columns: [
      [t('Product', '商品'), (row) => twoLines(row.name, row.variant.name)],
      [t('Price', '价格'), (row) => yuan(row.variant.price_fen), 'number'],
    ],
  })
}
