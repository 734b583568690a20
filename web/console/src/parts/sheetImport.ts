import type { Schemas } from '@shared/routes'
import { h } from 'vue'

import { type Act, withForm } from '@/core/acts'
import { openDialog } from '@/core/dialogs'
import { saveSheet } from '@/core/files'
import { t } from '@/core/language'
import { group } from '@/forms/composites'
import type { Fields } from '@/forms/field'
import { sheet } from '@/forms/uploads'

import ActBar from './ActBar.vue'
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
}

interface SheetImport<More, Row> {
  /** The lines of a sheet to start from. */
  example: string[]
  fields: Fields<More>
  send(
    given: NoInfer<More> & { upload_id: string; layout: Schemas['LayoutChoice']; apply: boolean },
  ): Promise<Preview<Row>>
  columns: Column<NoInfer<Row>>[]
}

/** Upload, preview, and only then apply. */
export function importSheet<More, Row>({ example, fields, send, columns }: SheetImport<More, Row>): Act {
  const download = {
    label: t('Download an example', '下载模板'),
    run: () => saveSheet(t('example', '模板'), example.join('\r\n')),
  }
  return withForm(t('Import a sheet', '导入表格'), {
    quiet: true,
    note: t(
      'Choose an Excel workbook or a CSV file. You see what it would do before anything changes.',
      '支持 Excel 工作簿和 CSV 文件。导入前可先预览，并指定每一列是什么。',
    ),
    fields: { upload_id: sheet(t('Sheet', '表格'), { takesWorkbooks: true }), more: group(fields) },
    aside: () => h(ActBar, { acts: [download] }),
    confirm: () => t('Preview', '预览'),
    async submit({ upload_id, more }) {
      const read = (layout: Schemas['LayoutChoice'], apply: boolean) =>
        send({ ...more, upload_id, layout, apply })
      const first = await read({}, false)
      const view = (close: () => void) => h(SheetPreview<Row>, { first, columns, read, onDone: close })
      openDialog(t('Preview', '预览'), view, { wide: true })
    },
  })
}
