<!-- Which sheet is imported, and which of its columns is which. -->
<script setup lang="ts">
import type { Schemas } from '@shared/routes'
import { computed } from 'vue'

import { t } from '@/core/language'
import OptionPicker from '@/forms/OptionPicker.vue'

const { layout } = defineProps<{ layout: Schemas['ImportLayout'] }>()
const emit = defineEmits<{ choose: [choice: Schemas['LayoutChoice']] }>()

const NONE = 'none'
const sheets = computed(() => layout.sheets.map((label, index) => ({ value: String(index), label })))
const headings = computed(() => [
  { value: NONE, label: t('(none)', '（无）') },
  ...layout.headings.map(({ position, name, example }) => ({
    value: String(position),
    label: `${name} (${example})`,
  })),
])

/** A column with no data is not offered, and is as good as none. */
const chosenFor = ({ position }: Schemas['ImportField']) =>
  layout.headings.some((heading) => heading.position === position) ? String(position) : NONE

/** A column serves one field, so the field that had it loses it. */
function chooseColumn(wanted: string, value: unknown) {
  const chosen = value && value !== NONE ? Number(value) : null
  const columns = layout.fields.map(({ field, position }) => ({
    field,
    position: field === wanted ? chosen : position === chosen ? null : position,
  }))
  emit('choose', { sheet: layout.sheet, columns })
}
</script>

<template>
  <div class="pickers">
    <div v-if="sheets.length > 1">
      <small>{{ t('Sheet', '工作表') }}</small>
      <OptionPicker
        :label="t('Sheet of the workbook', '工作表')"
        :source="sheets"
        :chosen="layout.sheet?.toString()"
        @choose="emit('choose', { sheet: $event ? Number($event) : null })"
      />
    </div>
    <div v-for="field in layout.fields" :key="field.field">
      <small>{{ field.label }}{{ field.required ? t(' (required)', '（必需）') : '' }}</small>
      <OptionPicker
        :label="t(`Column for ${field.label}`, `${field.label}对应的列`)"
        :source="headings"
        :chosen="chosenFor(field)"
        @choose="chooseColumn(field.field, $event)"
      />
    </div>
  </div>
</template>

<style scoped>
.pickers {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(190px, 1fr));
  gap: 8px 12px;
}
</style>
