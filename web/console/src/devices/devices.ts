import type { Schemas } from '@shared/routes'
import { h, type VNode } from 'vue'

import { can } from '@/core/access'
import { type Acts, danger, withForm, withReason } from '@/core/acts'
import { api } from '@/core/api'
import { openDialog } from '@/core/dialogs'
import { dotted, shortNumber, when } from '@/core/format'
import { say, t } from '@/core/language'
import { choice, toggle } from '@/forms/choices'
import { optional } from '@/forms/field'
import { text } from '@/forms/inputs'
import { optionsOf } from '@/forms/options'
import { tag } from '@/parts/cells'
import FactList, { type Fact } from '@/parts/FactList.vue'
import { askAboutAffected } from '@/venues/closures'
import { awaitCodes, awaitUnlock } from '@/venues/confirmations'
import { resourceOptions } from '@/venues/options'
import { DEVICE_ALERTS, DRIVERS } from '@/words/devices'
import { DEVICE_KINDS } from '@/words/venue'

import DeviceCredentials from './DeviceCredentials.vue'
import { moveDevice } from './moving'
import { outputName, showRelayFiles } from './relays'
import { canBeTested, testOne } from './testing'

type Device = Schemas['Device']

export const deviceName = (device: Device) => device.name ?? say(DEVICE_KINDS[device.kind])

export const isOffline = (device: Device) => device.status === 'offline'

export const wasNeverHeard = (device: Device) => device.status === 'never_connected'

/** What to look for on the wall, or in the vendor's app. */
export function makeOf({ driver, address, name }: Device) {
  if (!address) return name
  const unit =
    driver === 'shelly' ? dotted(shortNumber(address.unit_id), outputName(address.channel), name) : name
  return dotted(say(DRIVERS[driver]), unit ?? address.unit_id)
}

function statusOf(device: Device): [VNode, string] {
  if (isOffline(device)) return [tag(['Offline', '离线', 'danger']), when(device.offline_since)]
  if (device.error) return [tag(['Not working', '异常', 'danger']), '']
  // A speaker's cloud never says whether it is online.
  if (device.driver === 'tjbrhk')
    return [
      tag(
        wasNeverHeard(device) ? ['Not yet tested', '尚未测试', 'warning'] : ['Unknown', '无法查询', 'info'],
      ),
      '',
    ]
  if (wasNeverHeard(device)) return [tag(['Not yet connected', '尚未连接', 'warning']), '']
  const asked = !device.connected && device.last_heartbeat_at
  return [tag(['Online', '在线', 'success']), asked ? t(`Checked ${when(asked)}`, `${when(asked)} 检查`) : '']
}

export function deviceHealth(device: Device) {
  const { alerts, battery_percent, error } = device
  const [status, since] = statusOf(device)
  const battery = battery_percent != null && t(`Battery ${battery_percent}%`, `电量 ${battery_percent}%`)
  const tags = [status, ...alerts.flatMap((alert) => [' ', tag(DEVICE_ALERTS[alert])])]
  return [h('div', tags), h('small', dotted(since, battery, error))]
}

export function openDoor(device_id: string, name: string, isOffline = false) {
  const note = isOffline
    ? t(
        `The lock of ${name} is offline, so this is unlikely to work. A keypad code needs no network.`,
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

function showCredentials(credentials: Schemas['DeviceCredentials'], name = '') {
  if (credentials.relay_id) return showRelayFiles([{ name, outputs: [], credentials }])
  openDialog(t('Load these onto the device', '将以下信息写入设备'), (close) =>
    h(DeviceCredentials, { credentials, name, onDone: close }),
  )
}

export function pairDevice(venue_id: string) {
  const place = choice(t('Room or table', '包厢/球桌'), () => resourceOptions(venue_id), {
    hint: t('Leave it empty for a street door or the cabinet', '大门或饮料柜的锁请留空'),
  })
  const kinds = optionsOf(DEVICE_KINDS).filter(({ value }) => value !== 'air_conditioning')
  return withForm(
    t('Own firmware', '自研设备'),
    {
      quiet: true,
      note: t(
        "For a device that was built to speak Nightdesk's own protocol.",
        '适用于按夜台设备协议自行开发的硬件。',
      ),
      fields: {
        kind: choice(t('Kind', '类型'), kinds),
        resource_id: optional(place),
        name: optional(text(t('Name', '名称'), { wide: true })),
        is_cabinet: toggle(t('It locks the drinks cabinet', '这是饮料柜的锁'), { wide: true }),
      },
      initial: { kind: 'door' },
      submit: (given) =>
        api
          .post('/api/admin/device/enrol', given.resource_id ? given : { ...given, venue_id })
          .then((credentials) => showCredentials(credentials, given.name ?? say(DEVICE_KINDS[given.kind]))),
    },
    t('Add', '添加'),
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
  const allows = (action: Schemas['DeviceAction']) => device.allowed_actions.includes(action)
  const codeActs = [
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
    canBeTested(device) && testOne(device),
    allows('open') && openDoor(device_id, placeName, isOffline(device)),
    can('own', { venue_id }) && !allows('reissue') && moveDevice(device, venue_id, name),
    ...(allows('manage_codes') ? codeActs : []),
    allows('reissue') &&
      withReason(
        t('New credentials', '重置凭据'),
        device.address
          ? t(
              `Every output of the relay for ${name} stops working until it is set up again.`,
              `「${name}」所在继电器的所有线路在重新配置前都无法使用。`,
            )
          : t(`${name} stops working until it has the new ones.`, `「${name}」写入新凭据前将无法使用。`),
        (reason) =>
          api
            .post('/api/admin/device/reissue', { device_id, reason })
            .then((credentials) => showCredentials(credentials, name)),
      ),
    danger(
      withReason(
        t('Remove', '移除'),
        t(`${name} no longer serves this place.`, `「${name}」将从该位置移除。`),
        async (reason) => {
          const affected = await askAboutAffected(venue_id, { type: 'remove_device', device_id })
          return api.post('/api/admin/device/remove', { device_id, reason, affected })
        },
      ),
    ),
  ]
}
