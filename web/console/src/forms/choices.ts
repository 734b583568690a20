// Fields that are chosen from.

import type { Schemas } from '@shared/routes'
import { WEEKDAYS } from '@shared/time'
import { ElSwitch } from 'element-plus'
import { h } from 'vue'

import { WEEKDAY_KEYS } from '@/core/format'
import { say, t } from '@/core/language'

import { type Field, type Look, single } from './field'
import OptionPicker from './OptionPicker.vue'
import type { OptionSource } from './options'

export function choice<V extends string>(label: string, source: OptionSource<V>, look: Look = {}): Field<V> {
  return single<V, V | undefined>(label, {
    ...look,
    draftOf: (initial) => initial,
    parse: (chosen) => chosen as V,
    view: (chosen, set) => h(OptionPicker, { label, source, chosen, onChoose: (value) => set(value as V) }),
  })
}

export function choices<V extends string>(
  label: string,
  source: OptionSource<V>,
  look: Look = {},
): Field<V[]> {
  return single<V[], V[]>(label, {
    ...look,
    wide: true,
    draftOf: (initial) => initial ?? [],
    parse: (chosen) => chosen,
    view: (chosen, set) => h(OptionPicker, { label, source, chosen, onChoose: (value) => set(value as V[]) }),
  })
}

export function toggle(label: string, look: Look = {}): Field<boolean> {
  return single<boolean, boolean>(label, {
    ...look,
    draftOf: (initial) => initial ?? false,
    parse: (isOn) => isOn,
    view: (modelValue, set) =>
      h(ElSwitch, { modelValue, ariaLabel: label, 'onUpdate:modelValue': (isOn) => set(isOn === true) }),
  })
}

export function weekdays(): Field<Schemas['Weekday'][]> {
  type Days = Schemas['Weekday'][]
  return single<Days, Days>(t('Days', '星期'), {
    wide: true,
    draftOf: (initial) => initial ?? WEEKDAY_KEYS,
    parse: (chosen) => chosen,
    view: (chosen, set) =>
      h(
        'div',
        { class: 'chips' },
        WEEKDAY_KEYS.map((weekday, index) => {
          const onClick = () =>
            set(WEEKDAY_KEYS.filter((other) => chosen.includes(other) !== (other === weekday)))
          const pressed = { 'aria-pressed': chosen.includes(weekday) }
          return h('button', { type: 'button', class: 'chip', ...pressed, onClick }, say(WEEKDAYS[index]!))
        }),
      ),
  })
}
