import { type Act, prepared, withEditor } from '@/core/acts'
import { api } from '@/core/api'
import { t } from '@/core/language'
import { group } from '@/forms/composites'
import { optional } from '@/forms/field'
import { text } from '@/forms/inputs'

const words = (label: string, hint: string) => optional(text(label, { wide: true, max: 120, hint }))

export function editSpeech(venue_id: string): Act {
  return prepared(t('What speakers say', '播报内容'), async (label) => {
    const silent = t('Nothing is said if this is empty', '留空则不播报')
    const speech = group({
      welcome: words(
        t('At the start', '开始时'),
        `${silent}${t('. Testing a speaker says it', '。测试音箱时会播放这一句')}`,
      ),
      warning: words(
        t('Before the end', '到时前'),
        t(
          '{minutes} stands for the minutes that are left. If this is empty: "{minutes} minutes are left. To stay longer, extend on your phone."',
          '{minutes} 代表剩余分钟数。留空则播报「还有 {minutes} 分钟到时，如需继续请在手机上续时。」',
        ),
      ),
      farewell: words(t('At the end', '到时后'), silent),
    })
    return withEditor(label, {
      note: t('Each is at most 120 letters or 40 Chinese characters.', '每条最多 40 个汉字。'),
      fields: { speech },
      initial: await api.get('/api/admin/venue/detail', { venue_id }),
      submit: (_, changes) => api.post('/api/admin/venue/update', { ...changes, venue_id }),
    })
  })
}
