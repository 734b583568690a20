import { computed } from 'vue'

import { platformDetail } from '@/brand/detail'
import { shadesOf } from '@shared/colour'

/** Blank until it is known, so that another's customers never see ours. */
export const brandName = computed(() =>
  platformDetail.value ? (platformDetail.value.name ?? 'Nightdesk') : '',
)

/** Overrides the colours of `styles.css`. */
export const brandStyle = computed(() => {
  const colour = platformDetail.value?.colour
  if (!colour) return ''
  const { onColour, tint, text, deep } = shadesOf(colour)
  return `--brand:${colour};--on-brand:${onColour};--brand-text:${text};--brand-deep:${deep};--tint:${tint};--muted-on-dark:${tint}`
})
