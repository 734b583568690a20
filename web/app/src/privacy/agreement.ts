// Whether the person at this phone has agreed to the privacy policy and the terms. Nothing here fails or holds up a
// screen when the server does not answer, so that it never comes between a customer and a door.

import { computed, ref, shallowRef, watch } from 'vue'

import { api } from '@/core/api'
import { pause } from '@/core/pause'
import { userId } from '@/core/session'
import { store, stored } from '@/core/storage'
import type { Got } from '@shared/routes'

type Documents = Got<'/api/privacy/documents'>

interface Agreement {
  /** Null if the documents could not be read. That holds until they can, and is never recorded. */
  version: Documents['version'] | null
}

const KEY = 'nightdesk.app.agreement'
const PATIENCE_MILLISECONDS = 2000

const agreement = shallowRef(stored<Agreement>(KEY))
/** Null until the server has said. */
const currentVersion = ref<Agreement['version']>(null)
const isUnrecorded = ref(false)
let checking: Promise<unknown> = Promise.resolve()

export const hasAgreed = computed(
  () => !!agreement.value && [null, agreement.value.version].includes(currentVersion.value),
)
/** The account has no record for the current documents. */
export const isAgreementDue = computed(() => isUnrecorded.value && !hasAgreed.value)

function keep(given: Agreement | null): void {
  agreement.value = given
  store(KEY, given)
}

function briefly(work: Promise<unknown>): Promise<unknown> {
  return Promise.race([work.catch(() => undefined), pause(PATIENCE_MILLISECONDS)])
}

export async function readDocuments(): Promise<Documents> {
  const documents = await api.get('/api/privacy/documents', {})
  currentVersion.value = documents.version
  return documents
}

async function compareWithAccount(): Promise<void> {
  const user = userId.value
  const { version, agreed_at } = await api.get('/api/privacy/status', {})
  if (user !== userId.value) return
  currentVersion.value = version
  isUnrecorded.value = !agreed_at
  if (agreed_at) keep({ version })
  else if (hasAgreed.value) await api.post('/api/privacy/consent', { version })
}

/** Learns of new documents, and records an agreement that the server lacks. After a failure, the next call does. */
export function checkAgreement(): void {
  if (userId.value) checking = compareWithAccount().catch(() => undefined)
  else if (agreement.value) checking = readDocuments().catch(() => undefined)
}

/** On a new phone, the account's record may be on its way. */
export async function findAgreement(): Promise<boolean> {
  if (!hasAgreed.value) await briefly(checking)
  return hasAgreed.value
}

/** Asks the server afresh, since the documents may have changed while the app was open. */
export async function findAgreementDue(): Promise<boolean> {
  if (!userId.value) return false
  checkAgreement()
  await briefly(checking)
  return isAgreementDue.value
}

export async function agree(): Promise<void> {
  if (currentVersion.value === null) await briefly(readDocuments())
  keep({ version: currentVersion.value })
  if (userId.value) checkAgreement()
}

export function keepAgreementRecorded(): void {
  watch(userId, (user) => {
    isUnrecorded.value = false
    // Whoever uses the phone next has agreed to nothing.
    if (user) checkAgreement()
    else keep(null)
  })
}
