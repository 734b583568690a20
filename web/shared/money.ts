// Amounts stay whole fen, and never pass through a fraction.

/** `123450` gives `1234.50`, for an input or a sheet. */
export function plainYuan(fen: number): string {
  const digits = String(Math.abs(fen)).padStart(3, '0')
  return `${fen < 0 ? '-' : ''}${digits.slice(0, -2)}.${digits.slice(-2)}`
}

/** `123450` gives `¥1,234.50`. */
export function yuan(fen: number): string {
  return `${fen < 0 ? '-' : ''}¥${plainYuan(Math.abs(fen)).replace(/\B(?=(\d{3})+\.)/g, ',')}`
}

/** What a person typed, or null if it is no amount of whole fen. */
export function parseYuan(typed: string): number | null {
  const plain = typed
    .normalize('NFKC')
    .replace(/[\s¥元]/g, '')
    .replace('。', '.')
  const match = /^(\d{1,9}|\d{1,3}(?:,\d{3}){1,2})(?:\.(\d{0,2}))?$/.exec(plain)
  if (!match) return null
  const [, whole = '', cents = ''] = match
  return Number(whole.replace(/,/g, '') + cents.padEnd(2, '0'))
}
