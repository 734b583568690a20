import { computed, ref, watch } from 'vue'

import { isAgreementDue } from '@/privacy/agreement'

const isPutOff = ref(false)
watch(isAgreementDue, () => (isPutOff.value = false))

export const needsReminder = computed(() => isAgreementDue.value && !isPutOff.value)

/** Until the next launch. */
export function putOffReminder(): void {
  isPutOff.value = true
}
