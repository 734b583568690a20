import { api } from '@/core/api'
import { t } from '@/core/language'
import type { Photo } from '@/platform/platform'

/** Gives the id with which to attach it. */
export async function uploadCleaningPhoto(venue_id: string, { data, mediaType }: Photo): Promise<string> {
  const { upload_id, url } = await api.post('/api/admin/cleaning/upload', {
    venue_id,
    media_type: mediaType,
    bytes: data.byteLength,
  })
  // `uploadFile` sends a form by POST, and the link takes only the bare file by PUT.
  const reply = await uni
    .request({ method: 'PUT', url, header: { 'content-type': mediaType }, data, dataType: 'text' })
    .catch(() => null)
  if (reply?.statusCode === 200) return upload_id
  throw new Error(t('The photo was not sent. Please try again.', '照片上传失败，请重试。'))
}
