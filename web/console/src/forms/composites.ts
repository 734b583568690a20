// Fields that are made of fields.

import { Delete, Plus } from '@element-plus/icons-vue'
import { ElButton } from 'element-plus'
import { h, shallowReactive } from 'vue'

import { t } from '@/core/language'

import { choice, toggle } from './choices'
import { type Control, type Field, type Fields, type Initial, Problem } from './field'
import { changedParts, track } from './patch'

function valuesOf<T>(controls: Control<T>[]): T[] | Problem {
  const values = controls.map((control) => control.value())
  return values.find((value) => value instanceof Problem) ?? (values as T[])
}

export function group<T>(fields: Fields<T>): Field<T> {
  return {
    open(initial) {
      const given = (initial ?? {}) as Record<string, unknown>
      const entries = Object.entries<Field<unknown>>(fields)
      const controls = entries.map(([key, field]) => field.open(given[key] as Initial<unknown>))
      return {
        view: () =>
          controls.length > 0 &&
          h(
            'div',
            { class: 'fields' },
            controls.map((control) => control.view()),
          ),
        isBlank: () => controls.every((control) => control.isBlank()),
        value() {
          const values = valuesOf(controls)
          if (values instanceof Problem) return values
          return Object.fromEntries(entries.map(([key], index) => [key, values[index]])) as T
        },
        trackParts() {
          const changes = controls.map(track)
          return () => changedParts(entries.map(([key], index) => [key, changes[index]!()]))
        },
        part: (wanted) => controls[entries.findIndex(([key]) => key === wanted)],
      }
    },
  }
}

export function section<T>(title: string, field: Field<T>, { folded = false, hint = '' } = {}): Field<T> {
  return {
    open(initial) {
      const control = field.open(initial)
      const [box, heading] = folded ? (['details', 'summary'] as const) : (['fieldset', 'legend'] as const)
      const view = () =>
        h(box, { class: 'section wide' }, [h(heading, title), hint && h('small', hint), control.view()])
      return { ...control, view }
    },
  }
}

type Part = [title: string, fields: Record<string, Field<unknown>>]
type ValuesOf<F> = { [K in keyof F]: F[K] extends Field<infer Value> ? Value : never }
type Merged<Parts> = Parts extends [[string, infer F], ...infer Rest] ? ValuesOf<F> & Merged<Rest> : unknown

/** One flat object, shown under headings. All but the first are folded. */
export function sectioned<Parts extends Part[]>(...parts: Parts): Field<Merged<Parts>> {
  return {
    open(initial) {
      const controls = parts.map(([title, fields], index) =>
        section(title, group<object>(fields), { folded: index > 0 }).open(initial as object),
      )
      return {
        view: () =>
          h(
            'div',
            { class: 'stack wide' },
            controls.map((control) => control.view()),
          ),
        isBlank: () => false,
        value() {
          const values = valuesOf(controls)
          return values instanceof Problem ? values : Object.assign({}, ...values)
        },
        trackParts() {
          const changes = controls.map(track)
          return () => changedParts(changes.flatMap((change) => Object.entries(change() ?? {})))
        },
        part: (key) => controls.map((control) => control.part?.(key)).find(Boolean),
      }
    },
  }
}

export function repeated<T>(addLabel: string, field: Field<T>, fresh?: NoInfer<Initial<T>>): Field<T[]> {
  return {
    open(initial) {
      let lastKey = 0
      const rowOf = (item: Initial<T>) => ({ key: ++lastKey, control: field.open(item) })
      const rows = shallowReactive((initial ?? []).map(rowOf))
      const view = () =>
        h('div', { class: 'repeated wide' }, [
          ...rows.map(({ key, control }, index) =>
            h('div', { key, class: 'repeated-row' }, [
              control.view(),
              h(ElButton, {
                icon: Delete,
                text: true,
                'aria-label': t('Remove', '删除'),
                onClick: () => rows.splice(index, 1),
              }),
            ]),
          ),
          h(ElButton, { key: 'add', icon: Plus, onClick: () => rows.push(rowOf(fresh)) }, () => addLabel),
        ])
      return {
        view,
        value: () => valuesOf(rows.map((row) => row.control)),
        isBlank: () => !rows.length,
        part: (index) => rows[Number(index)]?.control,
      }
    },
  }
}

/** A switch, and the fields that it reveals. */
export function switched<T>(
  label: string,
  field: Field<T>,
  fresh?: NoInfer<Initial<T>>,
): Field<T | undefined> {
  return {
    open(initial) {
      const isOn = toggle(label).open(initial != null)
      const control = field.open((initial ?? fresh) as Initial<T>)
      return {
        view: () => h('div', { class: 'stack wide' }, [isOn.view(), isOn.value() === true && control.view()]),
        value: () => (isOn.value() ? control.value() : undefined),
        isBlank: () => !isOn.value(),
        trackParts() {
          const [wasOn, change] = [isOn.value(), track(control)]
          return () => {
            if (!isOn.value()) return wasOn ? null : undefined
            return wasOn ? change() : control.value()
          }
        },
        part: control.part,
      }
    },
  }
}

type Variants<T, Tag extends keyof T> = {
  [Kind in T[Tag] & string]: [label: string, fields: Fields<Omit<Extract<T, Record<Tag, Kind>>, Tag>>]
}

/** One of the API's tagged unions: a choice of kind, and then that kind's fields. */
export function tagged<T, Tag extends keyof T & string>(
  label: string,
  tag: Tag,
  variants: Variants<T, Tag>,
): Field<T> {
  const entries = Object.entries<[string, Fields<object>]>(variants)
  return {
    open(initial) {
      const options = entries.map(([value, [label]]) => ({ value, label }))
      const given = initial as Record<string, string> | undefined
      const kind = choice(label, options).open(given?.[tag] ?? options[0]?.value)
      const controls = new Map(entries.map(([key, [, fields]]) => [key, group<object>(fields).open(given)]))
      const chosen = () => controls.get(kind.value() as string)!
      return {
        view: () =>
          h('div', { class: 'stack wide' }, [
            kind.view(),
            h('div', { key: String(kind.value()) }, [chosen().view()]),
          ]),
        isBlank: () => false,
        value() {
          const fields = chosen().value()
          return fields instanceof Problem ? fields : ({ ...fields, [tag]: kind.value() } as T)
        },
        part: (key) => chosen().part?.(key),
      }
    },
  }
}
