// Shades of a deployment's colour. An owner may pick any, so each is checked against what it is read on.

const [BLACK, WHITE] = ['#000000', '#ffffff']
/** WCAG's least contrast for ordinary text. */
const READABLE = 4.5

function channelsOf(colour: string): number[] {
  return [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16))
}

function mix(colour: string, other: string, share: number): string {
  const others = channelsOf(other)
  const mixed = channelsOf(colour).map((value, index) => Math.round(value + (others[index]! - value) * share))
  return `#${mixed.map((value) => value.toString(16).padStart(2, '0')).join('')}`
}

function luminanceOf(colour: string): number {
  const [red, green, blue] = channelsOf(colour)
    .map((value) => value / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4))
  return 0.2126 * red! + 0.7152 * green! + 0.0722 * blue!
}

export function contrast(one: string, other: string): number {
  const [a, b] = [luminanceOf(one) + 0.05, luminanceOf(other) + 0.05]
  return Math.max(a / b, b / a)
}

export function shadesOf(colour: string) {
  const tint = mix(mix(colour, BLACK, 0.1), WHITE, 0.87)
  let text = colour
  while (contrast(text, tint) < READABLE) text = mix(text, BLACK, 0.05)
  return {
    /** For text on the colour itself. */
    onColour: contrast(colour, WHITE) >= READABLE ? WHITE : BLACK,
    tint,
    /** Dark enough to be read on the tint, and to carry white text. */
    text,
    deep: mix(text, BLACK, 0.6),
  }
}
