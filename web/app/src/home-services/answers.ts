import { named } from '@/core/language'
import { type Choice, choicesOf } from '@/core/options'
import type { Schemas } from '@shared/routes'

export type Typed = Record<string, string | undefined>

/** The form's answers as the API takes them. Blank ones are left out. */
export function answersOf(form: Schemas['FormField'][], typed: Typed): Record<string, Schemas['Answer']> {
  const answers: Record<string, Schemas['Answer']> = {}
  for (const { key, kind } of form) {
    const text = typed[key]?.trim()
    if (text) answers[key] = kind === 'number' ? Number(text) : kind === 'yes_no' ? text === 'yes' : text
  }
  return answers
}

export function choicesFor(field: Schemas['FormField']): Choice<string>[] {
  if (field.kind === 'yes_no') return choicesOf({ yes: ['Yes', '是'], no: ['No', '否'] })
  return (field.choices ?? []).map(({ choice_id, name }) => ({ value: choice_id, label: named(name) }))
}

export function wordAnswer(field: Schemas['FormField'], answer: Schemas['Answer']): string {
  const value = typeof answer === 'boolean' ? (answer ? 'yes' : 'no') : String(answer)
  return choicesFor(field).find((choice) => choice.value === value)?.label ?? value
}
