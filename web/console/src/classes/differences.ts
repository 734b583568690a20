// Where the timetable does not follow a weekly series.

import type { Got } from '@shared/routes'
import { h } from 'vue'

import { openDialog } from '@/core/dialogs'
import { dotted, period, when } from '@/core/format'
import { t } from '@/core/language'
import { pending } from '@/core/outcome'
import { eachOnALine } from '@/parts/cells'

type Series = Got<'/api/admin/series/detail'>

const paragraph = (note: string, lines: string[]) =>
  lines.length > 0 && h('div', [h('p', { class: 'note' }, note), eachOnALine(lines)])

const differs = ({ clashes, to_decide }: Series) => clashes.length + to_decide.length > 0

export function showDifferences(series: Series) {
  const clashes = series.clashes.map(({ start, coach_is_busy }) =>
    dotted(
      when(start),
      coach_is_busy ? t('The coach is taken', '教练已有安排') : t('The room is taken', '教室已被占用'),
    ),
  )
  const booked = series.to_decide.map((lesson) => dotted(period(lesson), lesson.name))
  openDialog(t('Classes that differ', '与排课不一致的课程'), () =>
    h('div', { class: 'stack' }, [
      paragraph(
        t(
          'These clash, so they are not made or changed. Choose another time, coach or room.',
          '以下时间有冲突，课程未能生成或修改。请更换时间、教练或教室。',
        ),
        clashes,
      ),
      paragraph(
        t(
          'Members have booked these, so they stay as they were. Change or cancel each in the timetable.',
          '以下课程已有人预约，因此保持原样。请在课表中逐一调整或取消。',
        ),
        booked,
      ),
      !differs(series) && t('Every coming class follows the series.', '所有未来课程都与排课一致。'),
    ]),
  )
}

export function mentionDifferences(series: Series) {
  if (!differs(series)) return series
  showDifferences(series)
  return pending(t('It is saved, but some classes do not follow it.', '已保存，但部分课程未按排课生成。'))
}
