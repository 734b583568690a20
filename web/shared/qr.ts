// This encoder needs no canvas and no TextEncoder, so it also runs in the mini-program.
import { encode } from 'uqr'

const QUIET_ZONE = 3

interface QrCode {
  /** Cells along one side, with the blank border that scanners need. */
  size: number
  darkCells: { x: number; y: number }[]
}

export function qrCode(text: string): QrCode {
  const { data, size } = encode(text, { border: QUIET_ZONE, ecc: 'M' })
  const darkCells = data.flatMap((row, y) => row.flatMap((isDark, x) => (isDark ? [{ x, y }] : [])))
  return { size, darkCells }
}
