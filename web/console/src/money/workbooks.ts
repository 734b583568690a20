import type { Body } from '@shared/routes'

import { api } from '@/core/api'
import { saveWorkbook } from '@/core/files'
import { t } from '@/core/language'
import { done, waiting } from '@/core/outcome'

const POLL_MS = 1000

async function saveWhenDone(export_id: string, name: string) {
  for (;;) {
    const { is_done, row_count, urls } = await api.get('/api/admin/export/detail', { export_id })
    if (is_done) {
      for (const [index, url] of urls.entries())
        await saveWorkbook(urls.length > 1 ? `${name} (${index + 1})` : name, url)
      return done(t(`Rows exported: ${row_count}`, `已导出 ${row_count} 行`))
    }
    await new Promise((resume) => setTimeout(resume, POLL_MS))
  }
}

/** The server makes it in the background, and it is saved whichever screen is on show by then. */
export async function exportWorkbook(name: string, input: Body<'/api/admin/export/start'>) {
  const { export_id } = await api.post('/api/admin/export/start', input)
  return waiting(
    t('The workbook is being made. Keep the console open.', '正在生成表格，请勿关闭管理后台。'),
    saveWhenDone(export_id, name),
  )
}
