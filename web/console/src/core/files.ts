import { ApiError } from '@shared/api'
import type { Schemas } from '@shared/routes'

import { api } from './api'
import { t } from './language'
import type { Place } from './place'

/** By a file's ending. */
export const SHEET_TYPES = {
  csv: 'text/csv',
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
  xls: 'application/vnd.ms-excel',
} as const

export async function upload(
  file: Blob,
  media_type: Schemas['MediaType'],
  scope: Place['scope'],
  is_document = false,
) {
  return putFile(
    file,
    media_type,
    await api.post('/api/admin/upload/create', { ...scope, media_type, bytes: file.size, is_document }),
  )
}

/** Gives the upload's id. */
export async function putFile(file: Blob, media_type: Schemas['MediaType'], link: Schemas['UploadLink']) {
  const request = { method: 'PUT', headers: { 'content-type': media_type }, body: file }
  const reply = await fetch(link.url, request).catch(() => null)
  if (!reply?.ok)
    throw new ApiError('UNREACHABLE', t('The upload failed. Please try again.', '上传失败，请重试。'))
  return link.upload_id
}

export function saveFile(name: string, content: BlobPart, type: string) {
  const href = URL.createObjectURL(new Blob([content], { type }))
  Object.assign(document.createElement('a'), { href, download: name }).click()
  setTimeout(() => URL.revokeObjectURL(href), 60_000)
}

/** Reading a reply as text drops its byte-order mark, without which Excel garbles Chinese. */
export function saveSheet(name: string, csv: string) {
  saveFile(`${name}.csv`, `\uFEFF${csv}`, 'text/csv')
}

/** Fetched and not linked to, since a browser ignores the name for a file from another origin. */
export async function saveWorkbook(name: string, url: string) {
  const content = await fetch(url)
    .then((reply) => (reply.ok ? reply.blob() : null))
    .catch(() => null)
  if (!content)
    throw new ApiError('UNREACHABLE', t('The download failed. Please try again.', '下载失败，请重试。'))
  saveFile(`${name}.xlsx`, content, SHEET_TYPES.xlsx)
}
