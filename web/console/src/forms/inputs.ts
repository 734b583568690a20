// Fields that are typed into.

import { parseYuan, plainYuan, yuan } from '@shared/money'
import type { Schemas } from '@shared/routes'
import { dateOf, instantAt, timeOf } from '@shared/time'
import { ElInput } from 'element-plus'
import { h } from 'vue'

import { currentZone } from '@/core/format'
import { t } from '@/core/language'

import { type Field, type Look, Problem, single } from './field'

interface Typing<T> extends Look {
  show?(value: T): string
  parse(typed: string): T | Problem
  input?: Record<string, unknown>
  prefix?: string
  unit?: string
}

interface Range extends Look {
  min?: number
  max?: number
  unit?: string
}

function typed<T>(
  label: string,
  { show = String, parse, input, prefix, unit, ...look }: Typing<T>,
): Field<T> {
  const slots = { ...(prefix && { prefix: () => prefix }), ...(unit && { suffix: () => unit }) }
  return single<T, string>(label, {
    ...look,
    draftOf: (initial) => (initial === undefined ? '' : show(initial)),
    parse,
    view: (modelValue, set) =>
      h(ElInput, { ...input, modelValue, ariaLabel: label, 'onUpdate:modelValue': set }, slots),
  })
}

/** A Chinese keyboard gives full-width digits and punctuation. */
const plain = (typed: string) => typed.normalize('NFKC').replace('。', '.').trim()

export function text(label: string, { max = 60, ...look }: Look & { max?: number } = {}): Field<string> {
  return typed(label, { ...look, parse: (typed) => typed.trim(), input: { maxlength: max } })
}

export function paragraph(label: string, { max = 500, hint }: Look & { max?: number } = {}): Field<string> {
  const input = { type: 'textarea', maxlength: max, autosize: { minRows: 2, maxRows: 10 } }
  return typed(label, { hint, wide: true, parse: (typed) => typed.trim(), input })
}

export function lines(label: string, look: Look = {}): Field<string[]> {
  return typed<string[]>(label, {
    ...look,
    wide: true,
    show: (items) => items.join('\n'),
    parse: (typed) => [...new Set(typed.split('\n').map((line) => line.trim()))].filter(Boolean),
    input: { type: 'textarea', autosize: { minRows: 2, maxRows: 12 } },
  })
}

function matching(label: string, pattern: RegExp, problem: string, more: Omit<Typing<string>, 'parse'>) {
  return typed<string>(label, {
    ...more,
    parse: (typed) => (pattern.test(plain(typed)) ? plain(typed) : new Problem(problem)),
  })
}

export function code(label: string, look: Look = {}, autocomplete = 'off'): Field<string> {
  const problem = t('Use letters, digits, - and _', '只能使用字母、数字、- 和 _')
  return matching(label, /^[\w-]{1,64}$/, problem, {
    ...look,
    input: { autocomplete, autocapitalize: 'off' },
  })
}

export function phone(label = t('Phone', '手机号'), look: Look = {}): Field<string> {
  const problem = t('Enter an 11-digit mobile number', '请输入 11 位手机号')
  return matching(label, /^(\+86)?[\s-]*1([\s-]*\d){10}$/, problem, { ...look, input: { type: 'tel' } })
}

export function colour(label: string): Field<string> {
  const problem = t('Enter a colour such as #c2185b', '请输入颜色值，如 #c2185b')
  return matching(label, /^#[\da-f]{6}$/i, problem, {
    hint: t('A dark one, since buttons have white text', '按钮文字为白色，请选较深的颜色'),
    input: { placeholder: '#c2185b' },
  })
}

export function link(label: string, look: Look = {}): Field<string> {
  const problem = t('Enter an address that begins with https://', '请输入以 https:// 开头的地址')
  return matching(label, /^https:\/\/\S+$/, problem, { ...look, wide: true, input: { type: 'url' } })
}

/** Another service's secret, which the browser must not fill in with the console's own password. */
export function secret(label: string): Field<string> {
  return typed(label, {
    wide: true,
    parse: (typed) => typed,
    input: { type: 'password', showPassword: true, autocomplete: 'new-password' },
  })
}

export function password(label: string, { isNew = false } = {}): Field<string> {
  const rule = t('At least 10 characters', '至少 10 个字符')
  return typed(label, {
    wide: true,
    hint: isNew ? rule : undefined,
    parse: (typed) => (isNew && [...typed].length < 10 ? new Problem(rule) : typed),
    input: {
      type: 'password',
      showPassword: true,
      autocomplete: isNew ? 'new-password' : 'current-password',
    },
  })
}

export function money(label: string, { min = 0, max = 10_000_000, ...look }: Range = {}): Field<number> {
  const rule = () => t(`Enter ${yuan(min)} to ${yuan(max)}`, `请输入 ${yuan(min)} 至 ${yuan(max)}`)
  return typed<number>(label, {
    ...look,
    prefix: '¥',
    input: { inputmode: 'decimal' },
    show: (fen) => plainYuan(fen).replace(/\.00$/, ''),
    parse(typed) {
      const fen = parseYuan(typed)
      return fen !== null && fen >= min && fen <= max ? fen : new Problem(rule())
    },
  })
}

function parseNumber(typed: string, pattern: RegExp, { min = 0, max = Infinity }: Range): number | Problem {
  const value = Number(plain(typed))
  if (!pattern.test(plain(typed)))
    return new Problem(t('That is not a number that fits here', '请输入有效的数字'))
  if (value < min) return new Problem(t(`At least ${min}`, `不能小于 ${min}`))
  return value > max ? new Problem(t(`At most ${max}`, `不能大于 ${max}`)) : value
}

const WHOLE = /^-?\d{1,9}$/
const DECIMAL = /^-?\d{1,9}(\.\d{1,8})?$/

export function whole(label: string, range: Range = {}): Field<number> {
  // A phone's numeric pad has no minus sign.
  const input = (range.min ?? 0) < 0 ? {} : { inputmode: 'numeric' }
  return typed(label, { ...range, input, parse: (typed) => parseNumber(typed, WHOLE, range) })
}

export function minutes(label: string, range: Range = {}): Field<number> {
  return whole(label, { min: 1, ...range, unit: t('min', '分钟') })
}

export function days(label: string, range: Range = {}): Field<number> {
  return whole(label, { ...range, unit: t('days', '天') })
}

/** Typed in a unit that is `per` of the API's: minutes for seconds, or kilometres for metres. */
export function scaled(label: string, per: number, range: Range = {}): Field<number> {
  return typed<number>(label, {
    ...range,
    input: { inputmode: 'decimal' },
    show: (value) => String(Number((value / per).toFixed(6))),
    parse(typed) {
      const value = parseNumber(typed, DECIMAL, range)
      return value instanceof Problem ? value : Math.round(value * per)
    },
  })
}

export function seconds(label: string): Field<number> {
  return whole(label, { unit: t('s', '秒') })
}

export function secondsAsMinutes(label: string): Field<number> {
  return scaled(label, 60, { unit: t('min', '分钟') })
}

export function metresAsKilometres(label: string): Field<number> {
  return scaled(label, 1000, { unit: 'km' })
}

/** The API takes decimals as text, so that none is rounded on the way. */
export function decimal(label: string, range: Range = {}, shift = 0): Field<string | number> {
  return typed<string | number>(label, {
    ...range,
    input: { inputmode: 'decimal' },
    show: (value) => String(Number(`${Number(value).toFixed(8)}e${shift}`)),
    parse(typed) {
      const value = parseNumber(typed, DECIMAL, range)
      return value instanceof Problem ? value : String(Number(`${plain(typed)}e-${shift}`))
    },
  })
}

export function percentage(label: string, range: Range = {}): Field<string | number> {
  return decimal(label, { max: 100, ...range, unit: '%' }, 2)
}

export function date(label: string, look: Look = {}): Field<string> {
  return matching(label, /^\d{4}-\d\d-\d\d$/, t('Enter a date', '请选择日期'), {
    ...look,
    input: { type: 'date' },
  })
}

/** Not the browser's own picker, which cannot say 24:00. */
export function timeOfDay(label: string, { isEnd = false } = {}): Field<string> {
  return typed<string>(label, {
    show: (time) => (isEnd && time === '00:00' ? '24:00' : time),
    input: { inputmode: 'decimal', placeholder: '18:30' },
    parse(typed) {
      const [, hour, minute = '00'] = /^(\d{1,2})(?:[:.]?([0-5]\d))?$/.exec(plain(typed)) ?? []
      const time = hour && `${hour.padStart(2, '0')}:${minute}`
      return time && time <= '24:00'
        ? time
        : new Problem(t('Enter a time such as 18:30', '请输入时间，如 18:30'))
    },
  })
}

/** Read as the venue's clocks show it, wherever the phone is. */
export function moment(label: string, look: Look = {}, zone?: string): Field<string> {
  return typed<string>(label, {
    ...look,
    wide: true,
    input: { type: 'datetime-local' },
    show: (instant) => `${dateOf(instant, zone ?? currentZone())}T${timeOf(instant, zone ?? currentZone())}`,
    parse(typed) {
      const [, day, time] = /^(\d{4}-\d\d-\d\d)T(\d\d:\d\d)/.exec(typed) ?? []
      if (!day || !time) return new Problem(t('Enter a date and time', '请选择日期和时间'))
      return instantAt(day, time, zone ?? currentZone())
    },
  })
}

/** As Amap's and Tencent's coordinate pickers give it. In China the longitude is the larger, so order is free. */
export function position(label: string): Field<Schemas['Position']> {
  return typed<Schemas['Position']>(label, {
    wide: true,
    hint: t(
      'Paste it from the Amap or Tencent Maps coordinate picker',
      '从高德或腾讯地图的坐标拾取器复制粘贴',
    ),
    input: { placeholder: '121.4737, 31.2304' },
    show: ({ longitude, latitude }) => `${longitude}, ${latitude}`,
    parse(typed) {
      const numbers = plain(typed)
        .split(/[,\s]+/)
        .map(Number)
      const [latitude = NaN, longitude = NaN] = numbers.toSorted((a, b) => a - b)
      return numbers.length === 2 && Math.abs(latitude) <= 90 && Math.abs(longitude) <= 180
        ? { latitude, longitude, system: 'gcj02' }
        : new Problem(t('Enter a longitude and a latitude', '请输入经度和纬度'))
    },
  })
}
