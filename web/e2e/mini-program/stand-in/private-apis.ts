// What WeChat counts as private, from its guide to the 用户隐私保护指引.

import { readFileSync } from 'node:fs'

/** Functions of `wx`, and a button's `open-type`s. */
export const PRIVATE_APIS = `
  addPhoneCalendar addPhoneContact addPhoneRepeatCalendar authorize chooseAddress chooseAvatar chooseImage
  chooseInvoice chooseInvoiceTitle chooseLicensePlate chooseLocation chooseMedia chooseMessageFile choosePoi
  chooseVideo createBLEPeripheralServer createCameraContext createVKSession getClipboardData getFuzzyLocation
  getLocation getPhoneNumber getRealtimePhoneNumber getRecorderManager getUserInfo getUserProfile getWeRunData
  joinVoIPChat moveToLocation openBluetoothAdapter saveImageToPhotosAlbum saveVideoToPhotosAlbum setClipboardData
  startAccelerometer startCompass startDeviceMotionListening startGyroscope startLocationUpdate
  startLocationUpdateBackground startRecord`
  .trim()
  .split(/\s+/)

/** Those in the table that the docs tell an operator to declare. */
export function declaredInDocs(): string[] {
  const docs = readFileSync(new URL('../../../../docs/app.md', import.meta.url), 'utf8')
  const section = docs.split('### What to declare')[1]!.split('\n#')[0]!
  return [...section.matchAll(/^\|[^|]+\| `(\w+)`/gm)].map(([, name]) => name!)
}
