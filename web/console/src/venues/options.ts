import { api } from '@/core/api'
import { dotted } from '@/core/format'
import { t } from '@/core/language'
import type { Option } from '@/forms/options'

export async function resourceOptions(venue_id: string): Promise<Option[]> {
  const resources = await api.all('/api/admin/resource/list', { venue_id })
  return resources.map(({ resource_id, name }) => ({ value: resource_id, label: name }))
}

export async function streetDoorOptions(venue_id: string): Promise<Option[]> {
  const devices = await api.all('/api/admin/device/list', { venue_id })
  return devices
    .filter(({ kind, resource_id, is_cabinet }) => kind === 'door' && !resource_id && !is_cabinet)
    .map(({ device_id, name }) => ({ value: device_id, label: dotted(t('Street door', '大门'), name) }))
}

export function zoneOptions(): Option[] {
  return Intl.supportedValuesOf('timeZone').map((zone) => ({ value: zone, label: zone.replaceAll('_', ' ') }))
}
