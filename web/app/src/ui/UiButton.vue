<script setup lang="ts">
import { onUnmounted, ref } from 'vue'

import { perform } from '@/core/act'
import { ask, dropQuestion } from '@/core/feedback'
import { currentPage, go } from '@/core/navigation'

const props = defineProps<{
  label: string
  /** The button is busy, and deaf to taps, until this and the refresh after it are done. */
  act?: () => unknown
  /** Asked before the act. A function reads the terms from the server first. */
  confirm?: string | (() => Promise<string>)
  /** Names, in the question, what the act is done to. */
  about?: string
  to?: string
  kind?: 'primary' | 'danger' | 'bright'
  small?: boolean
  disabled?: boolean
}>()
const emit = defineEmits<{ press: [] }>()
const isBusy = ref(false)
const isAsking = ref(false)

/** The terms can change behind the dialog, as when a deadline passes. Then the new ones are asked. */
async function isConfirmed(agreed?: string): Promise<boolean> {
  const page = currentPage()
  const text = typeof props.confirm === 'function' ? await props.confirm() : props.confirm
  if (!text || text === agreed) return true
  if (page !== currentPage()) return false
  isAsking.value = true
  const isYes = await ask({ about: props.about, text, yes: props.label })
  isAsking.value = false
  return isYes && isConfirmed(text)
}

async function press() {
  if (props.disabled || isBusy.value) return
  emit('press')
  if (props.to) go(props.to)
  if (!props.act) return
  isBusy.value = true
  await perform(async () => (await isConfirmed()) && props.act?.())
  isBusy.value = false
}

onUnmounted(() => isAsking.value && dropQuestion())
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
    <view v-if="isBusy && !isAsking" class="spinner" />
    {{ label }}
  </view>
</template>
