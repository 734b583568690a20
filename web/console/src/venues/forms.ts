// A venue's details, hours and prices: the same forms in the guided set-up and afterwards.

import type { Got } from '@shared/routes'
import { h } from 'vue'

import { api } from '@/core/api'
import { t } from '@/core/language'
import { nameOrNone } from '@/core/names'
import { sells } from '@/core/platform'
import { choice, toggle, weekdays } from '@/forms/choices'
import { group, repeated, section, switched } from '@/forms/composites'
import { optional, shownIf } from '@/forms/field'
import { defineForm } from '@/forms/form'
import { date, decimal, minutes, money, position, text, timeOfDay } from '@/forms/inputs'
import { optionsOf } from '@/forms/options'
import { LANGUAGES, PRESETS } from '@/words/venue'

import { askAboutAffected } from './closures'
import PriceWeek from './PriceWeek.vue'

export type Venue = Got<'/api/admin/venue/detail'>

export const fromAndTo = () => ({
  from: timeOfDay(t('From', '开始')),
  to: timeOfDay(t('To', '结束'), { isEnd: true }),
})

export const detailFields = () => ({
  name: text(t('Venue name', '门店名称'), { wide: true }),
  preset: shownIf(
    () => sells('visits'),
    choice(t('What it sells', '经营方式'), optionsOf(PRESETS), { wide: true }),
  ),
  address: optional(text(t('Address', '地址'), { max: 200, wide: true })),
  phone: optional(
    text(t('Phone', '门店电话'), {
      max: 30,
      hint: t('Customers see it when a door or the power fails', '门锁或电源故障时向顾客显示'),
    }),
  ),
  position: optional(position(t('Position, for nearby search', '坐标（用于附近搜索）'))),
  language: choice(t('Speakers and terminals speak', '播报与屏幕语言'), optionsOf(LANGUAGES), { wide: true }),
})

function onCallField({ venue_id }: Venue) {
  async function managers() {
    const staff = await api.all('/api/admin/staff/list', { venue_id })
    return staff
      .filter(({ grant }) => grant.role === 'venue_manager')
      .map(({ user_id, name, username }) => ({ value: user_id, label: nameOrNone(name ?? username) }))
  }
  const hint = t(
    'Gets an SMS when a customer waits and nobody answers. Invite managers under Staff. If this is empty, the owners get it. Only those who have linked a phone under My account get an SMS',
    '顾客等待且无人响应时会收到短信。店长请先在“员工”中邀请；留空则直接通知老板。只有在“我的账号”里绑定了手机号的人才能收到短信',
  )
  return optional(choice(t('Manager on call', '值班店长'), managers, { wide: true, hint }))
}

export function detailsForm(venue: Venue) {
  return defineForm({
    fields: { ...detailFields(), on_call_id: onCallField(venue) },
    initial: venue,
    submit: (_, changes) => api.post('/api/admin/venue/update', { ...changes, venue_id: venue.venue_id }),
  })
}

export function hoursFields() {
  const weekly = group({ weekdays: weekdays(), ...fromAndTo() })
  const holiday = group({
    date: date(t('Date', '日期')),
    open: repeated(t('Open for a part of it', '当天部分时段营业'), group(fromAndTo())),
  })
  return {
    weekly: section(t('Each week', '每周时段'), repeated(t('Add hours', '添加时段'), weekly), {
      hint: t(
        '00:00 to 24:00 is all day. 18:00 to 02:00 runs past midnight.',
        '00:00 至 24:00 为全天；18:00 至 02:00 表示跨夜。',
      ),
    }),
    holidays: section(t('Days closed', '休息日'), repeated(t('Add a date', '添加日期'), holiday)),
  }
}

export function hoursForm(venue: Venue) {
  return defineForm({
    fields: { hours: group(hoursFields()) },
    initial: venue,
    async submit(given, { hours = {}, revision }) {
      const affected = await askAboutAffected(venue.venue_id, { type: 'hours', hours: given.hours })
      return api.post('/api/admin/venue/set-hours', { venue_id: venue.venue_id, hours, revision, affected })
    },
  })
}

function typeField({ resource_types, unmatched_price_types }: Venue) {
  const options = [
    ...resource_types.map((type) => ({ value: type, label: type })),
    ...unmatched_price_types.map((type) => ({
      value: type,
      label: t(`${type} (no room has it)`, `${type}（无此类型的包厢）`),
    })),
  ]
  const hint = options.length ? undefined : t('Give your rooms a type first', '请先为包厢/球桌设置类型')
  return optional(
    choice(t('Only for this type of room or table', '仅限包厢/球桌类型'), options, { wide: true, hint }),
  )
}

/** When and where a package is good, in the price list and in a deal. */
export const packageTerms = (venue: Venue) => ({
  ...fromAndTo(),
  minutes: optional(
    minutes(t('Length', '时长'), {
      wide: true,
      hint: t(
        'Any stretch this long within those hours. Empty for all of them',
        '在该时段内任选这么长时间；留空则为整个时段',
      ),
    }),
  ),
  resource_type: typeField(venue),
  weekdays: weekdays(),
  on_override_dates: toggle(t('On special dates too', '特殊日期也可用'), { wide: true }),
})

export function pricesForm(venue: Venue) {
  const { venue_id, time_zone } = venue
  const name = text(t('Name', '名称'))
  const hourly_fen = money(t('Per hour', '每小时'))
  const resource_type = typeField(venue)
  const band = group({
    name: optional(name),
    hourly_fen,
    ...fromAndTo(),
    resource_type,
    weekdays: weekdays(),
  })
  const special = group({
    date: date(t('Date', '日期'), { wide: true }),
    name: optional(name),
    hourly_fen,
    ...fromAndTo(),
    resource_type,
  })
  const offer = group({
    name,
    price_fen: money(t('Price', '一口价')),
    ...packageTerms(venue),
  })
  const demand = group({
    floor: decimal(t('Factor when empty', '全空时系数')),
    ceiling: decimal(t('Factor for the last one', '最后一间系数')),
  })
  const prices = group({
    fallback_hourly_fen: money(t('Base price per hour', '基础每小时价格'), {
      wide: true,
      hint: t('For all time that nothing below covers', '未被下方时段覆盖的时间按此计价'),
    }),
    bands: section(t('Weekly bands', '每周时段价'), repeated(t('Add a band', '添加时段价'), band)),
    packages: section(t('Packages', '套餐'), repeated(t('Add a package', '添加套餐'), offer)),
    overrides: section(t('Special dates', '特殊日期'), repeated(t('Add a date', '添加日期'), special)),
    occupancy: switched(t('Raise prices as it fills', '按上座率浮动'), demand, {
      floor: 0.8,
      ceiling: 1.3,
    }),
  })
  return defineForm({
    fields: { prices },
    initial: venue,
    aside: (given) => h(PriceWeek, { prices: given?.prices, zone: time_zone }),
    submit: (_, { prices = {}, revision }) =>
      api.post('/api/admin/venue/set-prices', { venue_id, prices, revision }),
  })
}
