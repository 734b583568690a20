import type { Phrase } from '@shared/language'
import type { Schemas } from '@shared/routes'
import type { Words } from '@shared/words'

export const DRIVERS: Record<Schemas['Driver'], Phrase> = {
  nightdesk: ['Own protocol', '自有协议'],
  shelly: ['Shelly', 'Shelly'],
  ttlock: ['TTLock', '通通锁'],
  tuya: ['Tuya', '涂鸦'],
  tjbrhk: ['博瑞皓科', '博瑞皓科'],
}

export const DEVICE_ALERTS: Words<Schemas['DeviceAlert']> = {
  low_battery: ['Low battery', '电量低', 'danger'],
  tampering: ['Tampered with', '被撬', 'danger'],
  door_left_open: ['Left open', '门未关', 'danger'],
  tripped: ['Tripped', '过载断电', 'danger'],
  refusing: ['Not obeying', '不执行指令', 'danger'],
}

export const LIMITATIONS: Record<Schemas['Limitation'], Phrase> = {
  no_lock: ['No lock, so nothing keeps out people who have not paid.', '没有门锁，无法拦住未付款的人。'],
  no_keypad: [
    'The door has no keypad, so nobody gets in while the network is down.',
    '门上没有密码键盘，断网时无法进入。',
  ],
  no_spare_code: [
    'While the lock is offline, only reservations that it already knew of get in.',
    '门锁离线时，只有此前已写入密码的预订能进入。',
  ],
  slow_alarms: ['Tampering or an open door can take an hour to show.', '撬锁或门未关最长 1 小时后才能发现。'],
  no_power_control: [
    'No power control, so the power does not go off when time is up.',
    '没有电源控制，到时不会断电。',
  ],
  no_offline_start: [
    'A visit cannot start while the network is down. One that has started still ends on time.',
    '断网时无法开始通电；已开始的订单仍会按时断电。',
  ],
  slow_outages: [
    'A loss of power or network takes a few minutes to notice.',
    '停电或断网需要几分钟才能发现。',
  ],
  no_exit_light: [
    'The lights have no circuit of their own, so the room goes dark at the end. Leave one light unswitched.',
    '照明没有单独线路，到时房间会全黑。请保留一盏常亮灯。',
  ],
  no_announcements: [
    'No speaker, so the warning before the end comes only on the phone.',
    '没有音箱，到时提醒只会发到手机。',
  ],
}
