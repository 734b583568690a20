import { expect, test } from 'vitest'

import { contrast, shadesOf } from './colour'

test.each(['#5145cd', '#ffffff', '#000000', '#FFEB3B', '#777777', '#ff0000', '#00ff00'])(
  'text can be read on every shade of %s',
  (colour) => {
    const { onColour, tint, text } = shadesOf(colour)
    expect(contrast(onColour, colour)).toBeGreaterThanOrEqual(4.5)
    expect(contrast(text, tint)).toBeGreaterThanOrEqual(4.5)
    expect(contrast(text, '#ffffff')).toBeGreaterThanOrEqual(4.5)
  },
)
