<script setup lang="ts" generic="T">
import { computed, nextTick, provide, ref, useTemplateRef } from 'vue'

import { reportDone } from '@/core/acts'
import { messageOf } from '@/core/api'
import { announceChange } from '@/core/changes'
import { t } from '@/core/language'

import { group } from './composites'
import { Problem } from './field'
import { type Form, SHOWS_PROBLEMS } from './form'

const { form, label } = defineProps<{
  form: Form<T>
  label: string
  onCancel?: () => void
}>()
const emit = defineEmits<{ done: [] }>()

const control = group(form.fields).open(form.initial)
const values = computed(() => control.value())
const element = useTemplateRef('element')
const hasTried = ref(false)
const isSending = ref(false)
const refusal = ref('')
provide(SHOWS_PROBLEMS, hasTried)

const FieldsView = () => control.view()
const AsideView = () => form.aside?.(values.value instanceof Problem ? undefined : values.value)
const buttonLabel = computed(
  () => (values.value instanceof Problem ? null : form.confirm?.(values.value)) ?? label,
)

async function showFirstProblem() {
  await nextTick()
  const field = element.value?.querySelector('.invalid')
  field?.closest('details')?.setAttribute('open', '')
  field?.scrollIntoView({ block: 'center' })
}

async function submit() {
  if (isSending.value) return
  hasTried.value = true
  refusal.value = ''
  if (values.value instanceof Problem) return showFirstProblem()
  isSending.value = true
  try {
    await form.submit(values.value)
    if (!form.quiet) reportDone()
    emit('done')
  } catch (error) {
    refusal.value = messageOf(error)
  } finally {
    isSending.value = false
    announceChange()
  }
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
      <el-alert v-if="refusal" type="error" :title="refusal" :closable="false" show-icon />
      <el-button v-if="onCancel" :disabled="isSending" @click="onCancel">
        {{ t('Back', '返回') }}
      </el-button>
      <el-button type="primary" native-type="submit" :loading="isSending">{{ buttonLabel }}</el-button>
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
