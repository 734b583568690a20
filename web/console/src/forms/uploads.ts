import type { Schemas } from '@shared/routes'
import { h } from 'vue'

import { SHEET_TYPES, upload } from '@/core/files'
import { t } from '@/core/language'
import { currentScope } from '@/core/place'

import { type Field, type Look, Problem, single } from './field'
import FilePicker, { type PickedFile, type Send } from './FilePicker.vue'

const IMAGE_TYPES: Schemas['MediaType'][] = ['image/jpeg', 'image/png', 'image/webp']
const MOST_IMAGES = 9

function uploads<T>(
  label: string,
  picker: { types: Schemas['MediaType'][]; most: number; send?: Send },
  start: PickedFile[],
  valueOf: (ids: string[]) => T,
  look: Look,
) {
  return single<T, PickedFile[]>(label, {
    ...look,
    wide: true,
    draftOf: () => start,
    parse(files) {
      const ids = files.flatMap((file) => file.upload_id ?? [])
      return ids.length < files.length
        ? new Problem(t('Wait for the upload', '请等待上传完成'))
        : valueOf(ids)
    },
    view: (files, set) => h(FilePicker, { ...picker, label, files, onChange: set }),
  })
}

/** Gives an upload id. */
export function sheet(
  label: string,
  { takesWorkbooks = false, ...look }: Look & { takesWorkbooks?: boolean } = {},
): Field<string> {
  return uploads(
    label,
    { types: takesWorkbooks ? Object.values(SHEET_TYPES) : [SHEET_TYPES.csv], most: 1 },
    [],
    ([id]) => id!,
    look,
  )
}

/** A licence or an ID card for WeChat Pay, which is never shown again. Gives an upload id. */
export function documentImage(label: string): Field<string> {
  const send: Send = (file, type) => upload(file, type, currentScope(), true)
  return uploads(label, { types: ['image/jpeg', 'image/png'], most: 1, send }, [], ([id]) => id!, {
    hint: t('JPEG or PNG, up to 2 MB', 'JPG 或 PNG，不超过 2 MB'),
  })
}

/** Gives upload ids. Those that are there already come with the links that show them. */
export function images(
  label: string,
  ids: string[] = [],
  urls: string[] = [],
  { most = MOST_IMAGES, send, ...look }: Look & { most?: number; send?: Send } = {},
): Field<string[]> {
  const start = ids.map((upload_id, index) => ({ upload_id, name: label, url: urls[index] }))
  return uploads(label, { types: IMAGE_TYPES, most, send }, start, (ids) => ids, look)
}

/** Gives an upload id. */
export function image(
  label: string,
  { id, url, send }: { id?: string | null; url?: string; send?: Send } = {},
): Field<string> {
  const start = id ? [{ upload_id: id, name: label, url }] : []
  return uploads(label, { types: IMAGE_TYPES, most: 1, send }, start, ([id]) => id!, {})
}
