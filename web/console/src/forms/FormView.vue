<script setup lang="ts" generic="T">
import { ApiError } from '@shared/api'
import { computed, nextTick, provide, ref, useTemplateRef, watch } from 'vue'

import { messageOf } from '@/core/api'
import { announceChange } from '@/core/changes'
import { t } from '@/core/language'
import { failed, Outcome, report } from '@/core/outcome'
import { guardEdits } from '@/core/unsaved'

import { useDraft } from './draft'
import { type Control, controlAt, Problem } from './field'
import { type Form, SHOWS_PROBLEMS } from './form'

const { form, label, warnsOnLeaving } = defineProps<{
  form: Form<T>
  label: string
  /** Holds the button back, as while the amount is not known. */
  isWaiting?: boolean
  /** For settings on a page, which a tap on the menu would lose. */
  warnsOnLeaving?: boolean
  onCancel?: () => void
}>()
const emit = defineEmits<{ done: []; edit: [values: T | undefined] }>()

const { control, values, hasChanges, isOutdated, startAgain, send } = useDraft(() => form)
const validValues = computed(() => (values.value instanceof Problem ? undefined : values.value))
const element = useTemplateRef('element')
const hasTried = ref(false)
const isSending = ref(false)
const refusal = ref('')
let refusedControl: Control<unknown> | undefined
if (warnsOnLeaving) guardEdits(() => !isSending.value && hasChanges())
provide(SHOWS_PROBLEMS, hasTried)
watch(validValues, (values) => emit('edit', values), { immediate: true })

const FieldsView = () => control.value.view()
const AsideView = () => form.aside?.(validValues.value)
const buttonLabel = computed(() => (validValues.value && form.confirm?.(validValues.value)) ?? label)

async function showFirstProblem() {
  await nextTick()
  const field = element.value?.querySelector('.invalid')
  field?.closest('details')?.setAttribute('open', '')
  field?.scrollIntoView({ block: 'center' })
}

function showRefusal(error: unknown) {
  // Its dialog was closed while it was being sent.
  if (!element.value) return report(failed(messageOf(error)))
  const fault = error instanceof ApiError ? error.fault : undefined
  refusedControl = fault && controlAt(control.value, fault.field)
  if (!refusedControl?.refuse) return void (refusal.value = messageOf(error))
  refusedControl.refuse(fault?.detail)
  return showFirstProblem()
}

function forgetRefusal() {
  refusal.value = ''
  refusedControl?.refuse?.(undefined)
}

async function submit() {
  if (isSending.value) return
  hasTried.value = true
  forgetRefusal()
  if (values.value instanceof Problem) return showFirstProblem()
  if (form.question && hasChanges() && !confirm(form.question)) return
  isSending.value = true
  try {
    const result = await send(values.value)
    if (!form.quiet || result instanceof Outcome) report(result)
    emit('done')
  } catch (error) {
    await showRefusal(error)
  } finally {
    isSending.value = false
    announceChange()
  }
}

function loadLatest() {
  forgetRefusal()
  startAgain()
}
</script>

<template>
  <form ref="element" class="stack" novalidate @submit.prevent="submit">
    <p v-if="form.note" class="note">{{ form.note }}</p>
    <div v-if="form.aside" class="halves">
      <FieldsView />
      <AsideView />
    </div>
    <FieldsView v-else />
    <footer>
      <el-alert v-if="isOutdated && !isSending" type="error" :closable="false" show-icon>
        {{
          t(
            'Someone else has changed this, so your changes cannot be saved.',
            '此内容已被他人修改，您的改动无法保存。',
          )
        }}
        <el-button link type="primary" @click="loadLatest">
          {{ t('Load their version', '载入最新内容') }}
        </el-button>
      </el-alert>
      <el-alert v-else-if="refusal" type="error" :title="refusal" :closable="false" show-icon />
      <el-button v-if="onCancel" :disabled="isSending" @click="onCancel">
        {{ t('Back', '返回') }}
      </el-button>
      <el-button type="primary" native-type="submit" :loading="isSending" :disabled="isWaiting">
        {{ buttonLabel }}
      </el-button>
    </footer>
  </form>
</template>

<style scoped>
.halves {
  align-items: start;
  column-gap: 32px;
}
footer {
  position: sticky;
  bottom: 0;
  z-index: 2;
  display: flex;
  flex-wrap: wrap;
  justify-content: flex-end;
  gap: 8px;
  margin-bottom: -12px;
  padding: 8px 0 12px;
  background: #fff;
}
</style>
