// What a venue shows its customers.

import type { Schemas } from '@shared/routes'

import { prepared, withEditor } from '@/core/acts'
import { api } from '@/core/api'
import { t } from '@/core/language'
import { group, switched } from '@/forms/composites'
import { optional } from '@/forms/field'
import { paragraph, text } from '@/forms/inputs'
import { images } from '@/forms/uploads'

const MOST_ROOM_PHOTOS = 3

export function profileField(photoIds?: string[], photoUrls?: string[]) {
  const wifi = group({
    network: text(t('Wi-Fi network', 'Wi-Fi 名称')),
    password: optional(text(t('Wi-Fi password', 'Wi-Fi 密码'))),
  })
  const hint = t('Up to 9. Lists of venues show the first', '最多 9 张，第一张用作封面')
  return group({
    photos: optional(images(t('Photos', '照片'), photoIds, photoUrls, { hint })),
    directions: optional(paragraph(t('Directions to the door', '到店指引'))),
    house_rules: optional(paragraph(t('House rules', '入店须知'))),
    wifi: switched(t('Show Wi-Fi during a visit', '消费期间向顾客显示 Wi-Fi'), wifi),
  } satisfies Record<keyof Schemas['VenueProfile'], unknown>)
}

export function editRoomPhotos(resource: Schemas['Resource']) {
  const { venue_id, resource_id, name, photos } = resource
  return prepared(t('Photos', '照片'), async (label) => {
    const { by_resource } = await api.get('/api/venue/photos', { venue_id })
    const urls = by_resource[resource_id] as string[] | undefined
    return withEditor(label, {
      title: name,
      fields: { photos: optional(images(label, photos, urls, { most: MOST_ROOM_PHOTOS })) },
      initial: resource,
      submit: (_, changes) => api.post('/api/admin/resource/update', { ...changes, resource_id }),
    })
  })
}
