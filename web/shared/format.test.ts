import { expect, test } from 'vitest'

import { parseYuan, yuan } from './money'
import { addDays, countdown, dayAndTime, duration, instantAt } from './time'

test('fen are shown as yuan', () => {
  expect([0, 5, -150, 123456789].map(yuan)).toEqual(['¥0.00', '¥0.05', '-¥1.50', '¥1,234,567.89'])
})

test('typed yuan become whole fen, or nothing', () => {
  expect(['19.99', '1.1', '¥ 1,200', '２８。５元', '7.'].map(parseYuan)).toEqual([
    1999, 110, 120000, 2850, 700,
  ])
  expect(['', '1.005', '1,5', '-1', '1e3'].map(parseYuan)).toEqual([null, null, null, null, null])
})

test("times are in the venue's zone", () => {
  expect(dayAndTime('2027-01-06T16:30:00Z', 'Asia/Shanghai', 'en')).toBe('Thu 7 Jan 00:30')
  expect(dayAndTime('2027-01-03T04:05:00Z', 'Asia/Urumqi', 'zh')).toBe('1月3日 周日 10:05')
  expect(instantAt('2027-01-06', '00:30', 'Asia/Shanghai')).toBe('2027-01-05T16:30:00.000Z')
  expect(dayAndTime('2027-03-10T17:00:00Z', 'America/New_York', 'en')).toBe('Wed 10 Mar 12:00')
  expect(instantAt('2027-10-28', '13:00', 'Europe/London')).toBe('2027-10-28T12:00:00.000Z')
  expect(addDays('2027-03-01', -1)).toBe('2027-02-28')
})

test('lengths of time read naturally', () => {
  expect([-1, 309_000, 3_909_000].map(countdown)).toEqual(['00:00', '05:09', '1:05:09'])
  expect([duration(90, 'en'), duration(120, 'zh'), duration(0, 'en')]).toEqual([
    '1 h 30 min',
    '2小时',
    '0 min',
  ])
})
