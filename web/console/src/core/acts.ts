// What a button does. Screens list acts, and the parts that show them handle waiting and failure.

import { h, type VNodeChild } from 'vue'

import FormView from '@/forms/FormView.vue'
import type { Form } from '@/forms/form'
import { reason } from '@/forms/reason'

import { announceChange } from './changes'
import { openDialog } from './dialogs'
import { t } from './language'
import { report } from './outcome'

export interface Act {
  label: string
  tone?: 'primary' | 'danger'
  run(): unknown
}

/** `condition && act` leaves an act out. */
export type Acts = (Act | false | null | undefined)[]

export const primary = (act: Act): Act => ({ ...act, tone: 'primary' })
export const danger = (act: Act): Act => ({ ...act, tone: 'danger' })

/** Happens at the tap. */
export function atOnce(label: string, send: () => Promise<unknown>): Act {
  return { label, run: () => send().then(report).finally(announceChange) }
}

export function withForm<T>(label: string, form: Form<T>, button = label): Act {
  const view = (close: () => void) => h(FormView<T>, { form, label: button, onDone: close, onCancel: close })
  return { label, run: () => openDialog(form.title ?? label, view, form) }
}

export function withEditor<T>(label: string, form: Form<T>): Act {
  return withForm(label, form, t('Save', '保存'))
}

export function withReason(label: string, note: string, send: (reason: string) => Promise<unknown>): Act {
  return withForm(label, { note, fields: { reason: reason() }, submit: (given) => send(given.reason) })
}

export function withConfirmation(label: string, note: string, send: () => Promise<unknown>): Act {
  return withForm(label, { note, fields: {}, submit: send })
}

/** For an act that must read something before it can show its form. */
export function prepared(label: string, prepare: (label: string) => Promise<Act>): Act {
  return { label, run: async () => (await prepare(label)).run() }
}

export function showing(label: string, view: () => VNodeChild, title = label): Act {
  return { label, run: () => openDialog(title, view, { wide: true }) }
}
