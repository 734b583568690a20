import { screensWithData } from '../app-data'
import { eventually, expect, test } from './phone'

test('every page of the mini-program opens with its data', async ({ stack, newPhone }) => {
  for (const [who, screens] of await screensWithData(stack)) {
    const phone = newPhone()
    phone.start('pages/offers', who ?? undefined)
    for (const screen of screens) {
      phone.comeBack(`pages/${screen}`)
      await eventually(() => expect(phone.withRole('progressbar'), screen).toEqual([]))
      expect(phone.withRole('alert'), screen).toEqual([])
      expect(phone.withRole('main')[0], screen).toBeTruthy()
      expect(phone.text, screen).not.toMatch(/undefined|null|NaN|\[object/)
    }
    expect(phone.privateCalls).toEqual([])
    phone.runtime.stop()
  }
})
