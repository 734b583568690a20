import type { Phrase } from '@shared/language'
import type { Schemas } from '@shared/routes'

export const PRESETS: Record<Schemas['Preset'], Phrase> = {
  ktv: ['Rooms, reserved ahead (KTV)', '包厢，提前预订（KTV）'],
  billiards: ['Tables, scanned to start (billiards)', '球桌，扫码开台（台球）'],
  gym: ['Classes, and training by the hour (gym)', '课程与按时自助训练（健身房）'],
}

export const LANGUAGES: Record<Schemas['Language'], Phrase> = {
  zh: ['Chinese', '中文'],
  en: ['English', '英文'],
}

export const DEVICE_KINDS: Record<Schemas['DeviceKind'], Phrase> = {
  door: ['Door lock', '门锁'],
  power_relay: ['Power relay', '电源控制器'],
  lights_and_sound: ['Lights and sound', '灯光音响'],
  lights: ['Lights', '照明'],
  sound: ['Sound', '音响'],
  air_conditioning: ['Air-conditioning', '空调'],
  room_terminal: ['Room terminal', '包厢屏'],
  speaker: ['Speaker', '语音播报器'],
  check_in_terminal: ['Check-in terminal', '签到机'],
  presence_sensor: ['Presence sensor', '人体感应器'],
}
