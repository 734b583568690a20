// A command that was sent has done nothing yet. These wait for the device to say that it has.

import type { Got, Schemas } from '@shared/routes'

import { api } from '@/core/api'
import { t } from '@/core/language'
import { done, failed, type Outcome, waiting } from '@/core/outcome'

const POLL_MS = 700

type Look = () => Promise<Pick<Got<'/api/door/status'>, 'progress'>>

async function follow(look: Look, success: string, failure: string): Promise<Outcome> {
  for (;;) {
    const { progress } = await look()
    if (progress !== 'pending') return progress === 'confirmed' ? done(success) : failed(failure)
    await new Promise((resume) => setTimeout(resume, POLL_MS))
  }
}

const statusOf =
  ({ device_id, command_id }: Schemas['CommandRef']): Look =>
  () =>
    api.get('/api/door/status', { device_id, command_id })

export function awaitUnlock(name: string, command: Schemas['CommandRef']): Outcome {
  const end = follow(
    statusOf(command),
    t(`Unlocked: ${name}`, `已开门：${name}`),
    t(`Not opened: ${name}. The lock did not answer.`, `未能开门：${name}。门锁没有响应。`),
  )
  return waiting(t(`Waiting for the lock: ${name}`, `正在等待门锁确认：${name}`), end)
}

export function awaitCodes(name: string, command: Schemas['CommandRef']): Outcome {
  const end = follow(
    statusOf(command),
    t(`The lock has the new codes: ${name}`, `门锁已启用新密码：${name}`),
    t(`Not confirmed: ${name}. The old codes may still work.`, `门锁没有确认：${name}。旧密码可能仍然有效。`),
  )
  return waiting(t(`Waiting for the lock: ${name}`, `正在等待门锁确认：${name}`), end)
}

export function awaitPower(name: string, resource_id: string, on: boolean): Outcome {
  const end = follow(
    () => api.get('/api/admin/resource/power-status', { resource_id }),
    on ? t(`The power is on: ${name}`, `已通电：${name}`) : t(`The power is off: ${name}`, `已断电：${name}`),
    t(
      `Not switched: ${name}. The controller did not answer, and will switch if it comes back.`,
      `未能${on ? '通电' : '断电'}：${name}。控制器没有响应，恢复连接后将自动执行。`,
    ),
  )
  return waiting(t(`Waiting for the controller: ${name}`, `正在等待控制器确认：${name}`), end)
}
