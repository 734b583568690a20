import type { Schemas } from '@shared/routes'

import { withForm } from '@/core/acts'
import { api } from '@/core/api'
import { dotted, rating } from '@/core/format'
import { t } from '@/core/language'
import { nameOrNone } from '@/core/names'
import { choice } from '@/forms/choices'
import { reason } from '@/forms/reason'

async function workerOptions(order_id: string) {
  const workers = await api.all('/api/admin/worker/list', { order_id })
  return workers.map((worker) => ({
    value: worker.worker_id,
    label: dotted(
      nameOrNone(worker.name),
      worker.merchant_name,
      worker.online ? t('online', '在线') : t('offline', '离线'),
      rating(worker.record),
    ),
  }))
}

export function assign({ order_id, job, allowed_staff_actions }: Schemas['Order'], workerId?: string) {
  if (!job || !allowed_staff_actions.includes('assign')) return null
  return withForm(job.assignment ? t('Reassign', '改派') : t('Assign', '派单'), {
    fields: {
      worker_id: choice(t('Worker', '服务人员'), () => workerOptions(order_id)),
      reason: reason([
        t('Nearest', '距离最近'),
        t('The customer asked', '顾客指定'),
        t('The worker is late', '原人员迟到'),
      ]),
    },
    initial: { worker_id: workerId },
    // Whoever has grabbed it since the board was drawn keeps it.
    submit: (given) =>
      api.post('/api/admin/job/assign', { ...given, order_id, only_if_open: !job.assignment }),
  })
}
