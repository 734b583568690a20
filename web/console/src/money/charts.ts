import { yuan } from '@shared/money'
import type { Schemas } from '@shared/routes'
import type { BarSeriesOption, LineSeriesOption } from 'echarts/charts'
import type { GridComponentOption, TooltipComponentOption } from 'echarts/components'
import type { ComposeOption } from 'echarts/core'

import { scopeName } from '@/core/access'
import { percent } from '@/core/format'
import { t } from '@/core/language'

import type { Day } from './range'

export type ChartOption = ComposeOption<
  BarSeriesOption | LineSeriesOption | GridComponentOption | TooltipComponentOption
>
type Report = Pick<Schemas['Report'], 'total' | 'places'> & { days: Day[] }

const COLOURS = ['#4f52d9', '#22a577', '#f0a531', '#3aa6d8']
const GRID = { left: 4, right: 12, top: 20, bottom: 0 }
const ONE_YUAN = 100
const SPLIT_LINE = { lineStyle: { color: '#eef0f6' } }

function base(format: (value: number) => string): ChartOption {
  // Drawn as text and not as HTML, since a venue's name is whatever its owner typed.
  const tooltip: TooltipComponentOption = {
    trigger: 'axis',
    renderMode: 'richText',
    confine: true,
    valueFormatter: (value) => format(Number(value)),
  }
  return { color: COLOURS, animation: false, tooltip }
}

function overTime(
  labels: string[],
  series: BarSeriesOption | LineSeriesOption,
  format: (value: number) => string,
  minInterval: number,
): ChartOption {
  return {
    ...base(format),
    grid: GRID,
    xAxis: { type: 'category', data: labels, axisLine: SPLIT_LINE, axisLabel: { color: '#676d84' } },
    yAxis: {
      type: 'value',
      splitNumber: 4,
      minInterval,
      splitLine: SPLIT_LINE,
      axisLabel: { formatter: (value) => format(value).replace('.00', '') },
    },
    series,
  }
}

const bars = (data: number[], color = COLOURS[0]): BarSeriesOption => ({
  type: 'bar',
  data,
  barMaxWidth: 28,
  itemStyle: { color, borderRadius: [3, 3, 0, 0] },
})

const dates = ({ days }: Report) => days.map(({ date }) => date.slice(5))

export function revenueByDay(report: Report): ChartOption {
  return overTime(dates(report), bars(report.days.map((day) => day.revenue_fen)), yuan, ONE_YUAN)
}

export function revenueByHour({ total }: Report): ChartOption {
  const hours = Array.from({ length: 24 }, (_, hour) => String(hour).padStart(2, '0'))
  const revenue = hours.map((hour) => total.revenue_by_hour_fen[hour] ?? 0)
  return overTime(
    hours.map((hour) => `${hour}:00`),
    bars(revenue, COLOURS[3]),
    yuan,
    ONE_YUAN,
  )
}

export function hoursInUse(report: Report): ChartOption {
  const data = report.days.map(({ counts }) => Math.round((counts.minutes_in_use ?? 0) / 6) / 10)
  const line: LineSeriesOption = {
    type: 'line',
    data,
    showSymbol: data.length < 10,
    color: COLOURS[1],
    areaStyle: { opacity: 0.12 },
  }
  return overTime(dates(report), line, (hours) => t(`${hours} h`, `${hours} 小时`), 0.1)
}

export function utilisation({ places }: Report): ChartOption {
  const venues = places.filter((place) => place.utilisation != null && place.counts.visits)
  return {
    ...base(percent),
    grid: { ...GRID, right: 48 },
    xAxis: {
      type: 'value',
      splitNumber: 4,
      minInterval: 0.01,
      splitLine: SPLIT_LINE,
      axisLabel: { formatter: percent },
    },
    yAxis: {
      type: 'category',
      inverse: true,
      data: venues.map(scopeName),
      axisLine: SPLIT_LINE,
      axisLabel: { color: '#676d84', width: 110, overflow: 'truncate' },
    },
    series: {
      ...bars(venues.map((place) => Number(place.utilisation))),
      itemStyle: { color: COLOURS[2], borderRadius: [0, 3, 3, 0] },
      label: { show: true, position: 'right', formatter: ({ value }) => percent(Number(value)) },
    },
  }
}
