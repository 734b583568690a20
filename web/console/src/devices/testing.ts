// Testing devices. The answer is the device's own, and comes with its row.

import { ApiError } from '@shared/api'
import type { Schemas } from '@shared/routes'
import { h } from 'vue'

import { type Act, withConfirmation } from '@/core/acts'
import { api } from '@/core/api'
import { announceChange } from '@/core/changes'
import { when } from '@/core/format'
import { t } from '@/core/language'
import { pending } from '@/core/outcome'
import { tag } from '@/parts/cells'

type Device = Schemas['Device']

const PROGRESS = {
  pending: ['Testing', '测试中', 'info'],
  confirmed: ['Passed', '通过', 'success'],
  failed: ['Failed', '未通过', 'danger'],
} as const

export const canBeTested = (device: Device) => device.allowed_actions.includes('test')

const start = ({ device_id }: Device) => api.post('/api/admin/device/test', { device_id })

export function testOne(device: Device): Act {
  return { label: t('Test', '测试'), run: () => start(device).finally(announceChange) }
}

export function testAll(devices: Device[]): Act {
  const note = t(
    'Every door unlocks, every circuit comes on for 20 seconds, and every speaker speaks. Rooms in use are left alone.',
    '所有门锁会开一次，所有线路通电 20 秒，音箱各播报一次。使用中的房间不受影响。',
  )
  return withConfirmation(t('Test all', '全部测试'), note, async () => {
    let skipped = 0
    for (const device of devices) {
      await start(device).catch((error) => {
        if (!(error instanceof ApiError && error.reason === 'ROOM_IN_USE')) throw error
        skipped++
      })
    }
    const started = t('Each answer shows in its row.', '结果将显示在各设备所在行。')
    const left = t(
      ` Left out, since their rooms are in use: ${skipped}.`,
      `${skipped} 个设备因房间使用中未测试。`,
    )
    return pending(skipped ? started + left : started)
  })
}

/** A pass says nothing of a device that has failed since. */
const hasPassed = ({ test, status, error }: Device) =>
  test?.progress === 'confirmed' && status === 'online' && !error

export function testResult(device: Device) {
  const { test } = device
  if (!test) return null
  const isOutdated = test.progress === 'confirmed' && !hasPassed(device)
  const result = isOutdated ? tag(['Passed earlier', '此前通过', 'info']) : tag(PROGRESS[test.progress])
  const isNews = !isOutdated && test.answer !== device.error
  return [h('div', [result, ' ', h('small', when(test.started_at))]), isNews && h('small', test.answer)]
}

export function testSummary(devices: Device[]) {
  const [passed, all] = [devices.filter(hasPassed).length, devices.filter(canBeTested).length]
  return all > 0 && t(`${passed} of ${all} have passed a test`, `${all} 个中有 ${passed} 个已通过测试`)
}
