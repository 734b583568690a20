<script setup lang="ts">
import { ref } from 'vue'

import { perform } from '@/core/act'
import { ask } from '@/core/feedback'
import { go } from '@/core/navigation'

const props = defineProps<{
  label: string
  /** The button is busy, and deaf to taps, until this and the refresh after it are done. */
  act?: () => unknown
  /** Asked before the act. */
  confirm?: string
  to?: string
  kind?: 'primary' | 'danger' | 'bright'
  small?: boolean
  disabled?: boolean
}>()
const emit = defineEmits<{ press: [] }>()
const isBusy = ref(false)

/** The terms can change behind the dialog, as when a deadline passes. Then the new ones are asked. */
async function isConfirmed(): Promise<boolean> {
  const asked = props.confirm
  if (!asked) return true
  return (await ask(asked, props.label)) && (props.confirm === asked || isConfirmed())
}

async function press() {
  if (props.disabled || isBusy.value) return
  emit('press')
  if (props.to) go(props.to)
  const { act } = props
  if (!act || !(await isConfirmed())) return
  isBusy.value = true
  await perform(act)
  isBusy.value = false
}
</script>

<template>
  <view
    class="button"
    :class="[kind, { small, off: disabled || isBusy }]"
    role="button"
    tabindex="0"
    :aria-disabled="disabled"
    :aria-busy="isBusy"
    @click.stop="press"
  >
    <view v-if="isBusy" class="spinner" />
    {{ label }}
  </view>
</template>
