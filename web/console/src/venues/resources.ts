import { ApiError } from '@shared/api'
import type { ItemOf } from '@shared/routes'
import { h } from 'vue'

import { type Acts, atOnce, primary, showing, withEditor, withForm } from '@/core/acts'
import { api } from '@/core/api'
import { upload } from '@/core/files'
import { listed } from '@/core/format'
import { t } from '@/core/language'
import { pending } from '@/core/outcome'
import { sells } from '@/core/platform'
import { choice } from '@/forms/choices'
import { optional, shownIf } from '@/forms/field'
import { decimal, text, whole } from '@/forms/inputs'
import { optionsOf } from '@/forms/options'
import { importSheet, newOrUnchanged } from '@/parts/sheetImport'
import { maintenance } from '@/visits/overrides'
import { PRESETS } from '@/words/venue'

import { askAboutAffected } from './closures'
import { copyResource } from './copying'
import PolicyEditor from './PolicyEditor.vue'
import { editRoomPhotos } from './profile'

const MOST_RESOURCES = 200

const traits = () => ({
  capacity: whole(t('People', '容纳人数'), { min: 1 }),
  resource_type: optional(text(t('Type', '类型'), { hint: t('Such as VIP', '如：大包、VIP') })),
  price_coefficient: decimal(t('Price factor', '价格系数'), {
    hint: t('1.5 is half as much again', '1.5 即基础价的 1.5 倍'),
  }),
})

const ownPreset = () =>
  shownIf(
    () => sells('visits'),
    optional(
      choice(t('Sold as', '经营方式'), optionsOf(PRESETS), {
        wide: true,
        hint: t('As the venue, if empty', '留空则与门店一致'),
      }),
    ),
  )

function numberedNames({
  prefix,
  first,
  count,
}: {
  prefix?: string
  first: number
  count: number
}): string[] {
  return Array.from({ length: count }, (_, index) =>
    [prefix, first + index].filter((part) => part !== undefined).join(' '),
  )
}

const csvLine = (cells: (string | number | undefined)[]) =>
  cells.map((cell = '') => `"${String(cell).replaceAll('"', '""')}"`).join()

function addSeveral(venue_id: string) {
  return withForm(t('Add several', '批量添加'), {
    fields: {
      prefix: optional(text(t('Name before the number', '名称前缀'), { max: 50, wide: true })),
      first: whole(t('First number', '起始编号')),
      count: whole(t('How many', '数量'), { min: 1, max: MOST_RESOURCES }),
      ...traits(),
    },
    initial: { first: 1, count: 6, capacity: 6, price_coefficient: 1 },
    aside(given) {
      if (!given) return null
      const names = numberedNames(given)
      return h(
        'p',
        { class: 'note' },
        listed(names.length > 5 ? [...names.slice(0, 3), '…', ...names.slice(-1)] : names),
      )
    },
    confirm: ({ count }) => t(`Add ${count}`, `添加 ${count} 个`),
    // An import skips the names that exist, so trying again after a dropped connection adds nothing twice.
    async submit(given) {
      const rows = numberedNames(given).map((name) => [
        name,
        given.capacity,
        given.resource_type,
        given.price_coefficient,
      ])
      const csv = [['name', 'capacity', 'type', 'price_coefficient'], ...rows].map(csvLine).join('\n')
      const upload_id = await upload(new Blob([csv]), 'text/csv', { venue_id })
      const added = await api.post('/api/admin/import/resources', { venue_id, upload_id, apply: true })
      const skipped = added.rows.filter((row) => !row.is_new).map((row) => row.name)
      if (skipped.length === added.rows.length)
        throw new ApiError(
          'INVALID_INPUT',
          t('The venue has all of these names already.', '这些名称都已存在。'),
        )
      if (skipped.length > 0)
        return pending(
          t(
            `Added, except those that exist: ${listed(skipped)}`,
            `已添加，以下名称已存在而跳过：${listed(skipped)}`,
          ),
        )
    },
  })
}

export function addingActs(venue_id: string): Acts {
  return [
    primary(addSeveral(venue_id)),
    withForm(t('Add one', '添加单个'), {
      fields: { name: text(t('Name', '名称'), { wide: true }), ...traits(), preset: ownPreset() },
      initial: { capacity: 6, price_coefficient: 1 },
      submit: (given) => api.post('/api/admin/resource/create', { ...given, venue_id }),
    }),
    importSheet({
      subject: 'resources',
      fields: {},
      send: (given) => api.post('/api/admin/import/resources', { ...given, venue_id }),
      outcomeOf: (row) => newOrUnchanged(row),
      columns: [
        [t('Name', '名称'), (row) => row.name],
        [t('People', '人数'), (row) => row.capacity],
        [t('Type', '类型'), (row) => row.resource_type],
        [t('Price factor', '价格系数'), (row) => row.price_coefficient],
        [
          t('Effect', '结果'),
          (row) => (row.is_new ? t('New', '新增') : t('Skipped: it exists', '已存在，跳过')),
        ],
      ],
    }),
  ]
}

export function resourceActs(resource: ItemOf<'/api/admin/resource/list'>): Acts {
  const { resource_id, name, on_sale } = resource
  return [
    withEditor(t('Edit', '编辑'), {
      fields: { name: text(t('Name', '名称'), { wide: true }), ...traits(), preset: ownPreset() },
      initial: resource,
      submit: (_, changes) => api.post('/api/admin/resource/update', { ...changes, resource_id }),
    }),
    atOnce(on_sale ? t('Take off sale', '停售') : t('Put on sale', '恢复售卖'), async () => {
      const change = { type: 'off_sale', resource_id } as const
      const affected = on_sale ? await askAboutAffected(resource.venue_id, change) : undefined
      return api.post('/api/admin/resource/update', { resource_id, on_sale: !on_sale, affected })
    }),
    maintenance(resource),
    editRoomPhotos(resource),
    copyResource(resource),
    sells('visits') &&
      showing(
        t('Own policy', '单独规则'),
        () => h(PolicyEditor, { venueId: resource.venue_id, resourceId: resource_id }),
        name,
      ),
  ]
}
