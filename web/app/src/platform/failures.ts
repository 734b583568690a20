import { t } from '@/core/language'

export function noPosition(): Error {
  return new Error(
    t(
      'Your position is not available. Allow location access and try again.',
      '无法获取位置，请允许定位后重试。',
    ),
  )
}
