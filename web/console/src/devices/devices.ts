import type { Schemas } from '@shared/routes'
import { h } from 'vue'

import { type Acts, danger, primary, withForm, withReason } from '@/core/acts'
import { api } from '@/core/api'
import { openDialog } from '@/core/dialogs'
import { dotted, when } from '@/core/format'
import { say, t } from '@/core/language'
import { choice } from '@/forms/choices'
import { optional } from '@/forms/field'
import { text } from '@/forms/inputs'
import { optionsOf } from '@/forms/options'
import { tag, twoLines } from '@/parts/cells'
import FactList, { type Fact } from '@/parts/FactList.vue'
import { askAboutAffected } from '@/venues/closures'
import { awaitCodes, awaitUnlock } from '@/venues/confirmations'
import { resourceOptions } from '@/venues/options'
import { DEVICE_KINDS } from '@/words/venue'

import DeviceCredentials from './DeviceCredentials.vue'

type Device = Schemas['Device']

export const deviceName = (device: Device) => device.name ?? say(DEVICE_KINDS[device.kind])

export const isOffline = (device: Device) => device.status === 'offline'

export const wasNeverHeard = (device: Device) => device.status === 'never_connected'

export function deviceHealth(device: Device) {
  if (isOffline(device)) return twoLines(tag(['Offline', '离线', 'danger']), when(device.offline_since))
  if (wasNeverHeard(device)) return tag(['Not yet connected', '尚未连接', 'warning'])
  if (device.connected) return tag(['Online', '在线', 'success'])
  return twoLines(tag(['Last heard', '最近心跳', 'info']), when(device.last_heartbeat_at))
}

export function openDoor(device_id: string, name: string, isOffline = false) {
  const note = isOffline
    ? t(
        `The lock of ${name} is offline, so this is unlikely to work. An emergency code needs no network.`,
        `「${name}」的门锁已离线，远程开门很可能失败。应急密码无需联网。`,
      )
    : t(`This unlocks ${name} now.`, `将立即打开「${name}」。`)
  return withReason(t('Open door', '开门'), note, (reason) =>
    api.post('/api/admin/door/open', { device_id, reason }).then((command) => awaitUnlock(name, command)),
  )
}

export function doorsOf({ name, devices }: { name: string; devices: Device[] }): Acts {
  const doors = devices.filter(({ kind }) => kind === 'door')
  return doors.map((door) => {
    const act = openDoor(door.device_id, name, isOffline(door))
    return doors.length > 1 ? { ...act, label: dotted(act.label, door.name) } : act
  })
}

function showCredentials(credentials: Schemas['DeviceCredentials']) {
  openDialog(t('Load these onto the device', '将以下信息写入设备'), (close) =>
    h(DeviceCredentials, { credentials, onDone: close }),
  )
}

export function pairDevice(venue_id: string) {
  const place = choice(t('Room or table', '包厢/球桌'), () => resourceOptions(venue_id), {
    hint: t('Leave it empty for a street door', '大门门锁请留空'),
  })
  return primary(
    withForm(t('Pair a device', '添加设备'), {
      quiet: true,
      fields: {
        kind: choice(t('Kind', '类型'), optionsOf(DEVICE_KINDS)),
        resource_id: optional(place),
        name: optional(text(t('Name', '名称'), { wide: true })),
      },
      initial: { kind: 'door' },
      submit: (given) =>
        api
          .post('/api/admin/device/enrol', given.resource_id ? given : { ...given, venue_id })
          .then(showCredentials),
    }),
  )
}

function showCodes({ codes, unconfirmed }: Schemas['EmergencyCodes']) {
  const stateOf = ({ used_at, sent_for_order_id }: Schemas['EmergencyCode']) => {
    if (used_at) return t(`Used ${when(used_at)}`, `已于 ${when(used_at)} 使用`)
    return sent_for_order_id ? t('Sent to a customer', '已发给顾客') : t('Unused', '未使用')
  }
  const facts = [
    ...codes.map((code): Fact => [code.code, stateOf(code)]),
    ...unconfirmed.map((code): Fact => [code, t('Not yet confirmed by the lock', '等待门锁确认')]),
  ]
  openDialog(t('Emergency codes', '应急密码'), () => h(FactList, { facts }))
}

export function deviceActs(device: Device, venue_id: string, placeName: string): Acts {
  const { device_id } = device
  const name = dotted(placeName, deviceName(device))
  const doorActs = [
    openDoor(device_id, placeName, isOffline(device)),
    withReason(
      t('Emergency codes', '应急密码'),
      t('Looking is recorded in the audit log.', '查看行为会记入操作日志。'),
      (reason) => api.post('/api/admin/door/view-codes', { device_id, reason }).then(showCodes),
    ),
    withReason(
      t('Replace the codes', '更换应急密码'),
      t('The old codes work until the lock confirms the new.', '门锁确认新密码前，旧密码仍然有效。'),
      (reason) =>
        api
          .post('/api/admin/door/rotate-codes', { device_id, reason })
          .then((command) => awaitCodes(name, command)),
    ),
  ]
  return [
    ...(device.kind === 'door' ? doorActs : []),
    withReason(
      t('New credentials', '重置凭据'),
      t(`${name} stops working until it has the new ones.`, `「${name}」写入新凭据前将无法使用。`),
      (reason) => api.post('/api/admin/device/reissue', { device_id, reason }).then(showCredentials),
    ),
    danger(
      withReason(
        t('Remove', '移除'),
        t(`${name} is cut off for good.`, `「${name}」将被永久移除。`),
        async (reason) => {
          const affected = await askAboutAffected(venue_id, { type: 'remove_device', device_id })
          return api.post('/api/admin/device/remove', { device_id, reason, affected })
        },
      ),
    ),
  ]
}
