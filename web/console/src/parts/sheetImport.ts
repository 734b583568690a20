import type { Phrase } from '@shared/language'
import type { Schemas } from '@shared/routes'
import { h } from 'vue'

import { type Act, withForm } from '@/core/acts'
import { api } from '@/core/api'
import { openDialog } from '@/core/dialogs'
import { saveWorkbook } from '@/core/files'
import { dotted } from '@/core/format'
import { say, t } from '@/core/language'
import type { Outcome } from '@/core/outcome'
import { group } from '@/forms/composites'
import type { Fields } from '@/forms/field'
import { sheet } from '@/forms/uploads'

import ActBar from './ActBar.vue'
import type { Fact } from './FactList.vue'
import SheetPreview from './SheetPreview.vue'
import type { Column } from './table'

export interface Preview<Row> {
  rows: Row[]
  /** The first of them. */
  problems: string[]
  problem_count: number
  /** About the data that was left out. */
  notes: string[]
  layout: Schemas['ImportLayout']
  /** How many would be imported, if `rows` has only the first. */
  count?: number
  /** Of the whole file, to compare with the system that it came from. */
  totals?: Fact[]
  /** How many rows are new, and how many were imported before. */
  summary?: string
  /** What to say once it is applied, if not "Done". */
  outcome?: Outcome
}

/** What a person chooses in the preview. */
export interface Reading {
  layout: Schemas['LayoutChoice']
  skip_problems?: boolean
}

const TEMPLATES: Record<Schemas['ImportSubject'], Phrase> = {
  members: ['Members template', '会员导入模板'],
  bookings: ['Bookings template', '预订导入模板'],
  resources: ['Rooms template', '包厢导入模板'],
  products: ['Products template', '商品导入模板'],
  codes: ['Codes template', '券码导入模板'],
}

interface SheetImport<More, Row> {
  label?: string
  subject: Schemas['ImportSubject']
  /** Whether its route takes `skip_problems`. */
  canSkip?: boolean
  fields: Fields<More>
  send(given: NoInfer<More> & Reading & { upload_id: string; apply: boolean }): Promise<Preview<Row>>
  columns: Column<NoInfer<Row>>[]
  outcomeOf?: (row: NoInfer<Row>) => Schemas['ImportOutcome']
}

export const newOrUnchanged = ({ is_new }: { is_new: boolean }) => (is_new ? 'new' : 'unchanged')

function summaryOf(outcomes: Schemas['ImportOutcome'][], isPartial: boolean) {
  const [added, corrected, unchanged] = ['new', 'corrected', 'unchanged'].map(
    (wanted) => outcomes.filter((outcome) => outcome === wanted).length,
  )
  const counts = dotted(
    t(`${added} new`, `新增 ${added} 行`),
    !!corrected && t(`${corrected} corrected`, `更正 ${corrected} 行`),
    t(`${unchanged} unchanged`, `未变 ${unchanged} 行`),
  )
  const rows = outcomes.length
  return isPartial ? t(`Of the first ${rows} rows: ${counts}`, `前 ${rows} 行中：${counts}`) : counts
}

/** Upload, preview, and only then apply. */
export function importSheet<More, Row>({
  label = t('Import a sheet', '导入表格'),
  subject,
  canSkip,
  fields,
  send,
  columns,
  outcomeOf,
}: SheetImport<More, Row>): Act {
  const download = {
    label: t('Download a template', '下载模板'),
    async run() {
      const { url } = await api.get('/api/admin/import/template', { subject })
      await saveWorkbook(say(TEMPLATES[subject]), url)
    },
  }
  return withForm(label, {
    quiet: true,
    note: t(
      'Choose an Excel workbook or a CSV file. You see what it would do before anything changes.',
      '支持 Excel 工作簿和 CSV 文件。导入前可先预览，并指定每一列是什么。',
    ),
    fields: { upload_id: sheet(t('Sheet', '表格'), { takesWorkbooks: true }), more: group(fields) },
    aside: () => h(ActBar, { acts: [download] }),
    confirm: () => t('Preview', '预览'),
    async submit({ upload_id, more }) {
      async function read(reading: Reading, apply: boolean): Promise<Preview<Row>> {
        const preview = await send({ ...more, ...reading, upload_id, apply })
        const { rows, count = 0 } = preview
        return { ...preview, summary: outcomeOf && summaryOf(rows.map(outcomeOf), count > rows.length) }
      }
      const first = await read({ layout: {} }, false)
      const view = (close: () => void) =>
        h(SheetPreview<Row>, { first, columns, canSkip, read, onDone: close })
      openDialog(t('Preview', '预览'), view, { wide: true })
    },
  })
}
