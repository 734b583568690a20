// A value before and after, as the audit log shows it.

import { yuan } from '@shared/money'
import type { Schemas } from '@shared/routes'
import { h, type VNodeChild } from 'vue'

import { settingsFields } from '@/administration/settings'
import { rulesField } from '@/classes/rules'
import { dotted, kilometres, length, listed, weekdayNames, when } from '@/core/format'
import { say, t } from '@/core/language'
import { personName } from '@/core/names'
import { group } from '@/forms/composites'
import { type Control, controlAt } from '@/forms/field'
import { merchantFields } from '@/members/terms'
import { policyField } from '@/venues/policy'
import { profileField } from '@/venues/profile'
import { FIELDS, VALUES } from '@/words/fields'

const INSTANT = /^\d{4}-\d\d-\d\dT.*(Z|[+-]\d\d:\d\d)$/
const PICTURES = ['photos', 'images', 'qualifications', 'logo_id']

/** By the last word of a field's name. */
const UNITS: Record<string, (value: number) => string> = {
  fen: yuan,
  minutes: length,
  seconds: (seconds) => (seconds % 60 === 0 ? length(seconds / 60) : t(`${seconds} s`, `${seconds} 秒`)),
  days: (days) => t(`${days} days`, `${days} 天`),
  metres: kilometres,
  percent: (percent) => `${percent}%`,
}

const wordsFor = (key: string) => (FIELDS[key] ? say(FIELDS[key]) : key.replaceAll('_', ' '))

function valueText(key: string, value: unknown, zone: string): string {
  if (value == null || (Array.isArray(value) && value.length === 0)) return t('(not set)', '（未设置）')
  if (typeof value === 'boolean') return value ? t('Yes', '是') : t('No', '否')
  if (typeof value === 'number') return (UNITS[key.split('_').at(-1)!] ?? String)(value)
  if (PICTURES.includes(key) && value !== '…') {
    const count = [value].flat().length
    return t(`Pictures: ${count}`, `${count} 张图片`)
  }
  if (typeof value === 'string') {
    if (key === 'on_call_id' || key === 'coach_id') return personName(value)
    const words = VALUES[key]?.[value]
    return words ? say(words) : INSTANT.test(value) && key !== 'name' ? when(value, zone) : value
  }
  if (key === 'weekdays') return weekdayNames(value as Schemas['Weekday'][])
  if (Array.isArray(value)) return listed(value.map((item) => valueText(key, item, zone)))
  const parts = Object.entries(value).filter(([name, part]) => part != null && !name.endsWith('_id'))
  return `(${dotted(...parts.map(([name, part]) => `${wordsFor(name)} ${valueText(name, part, zone)}`))})`
}

/** A setting is called what its own form calls it. */
export function changeWriter(): (change: Schemas['Change'], zone: string) => VNodeChild {
  const forms = group({
    ...settingsFields(),
    ...merchantFields(),
    policy: policyField(),
    class_rules: rulesField(),
    rules: rulesField(),
    profile: profileField(),
  }).open() as Control<unknown>
  return ({ field, before, after }, zone) => {
    const key = field.split('.').at(-1)!
    const label = controlAt(forms, field)?.label ?? wordsFor(field in FIELDS ? field : key)
    return [
      h('span', { class: 'note' }, `${label}${t(': ', '：')}`),
      `${valueText(key, before, zone)} → ${valueText(key, after, zone)}`,
    ]
  }
}
