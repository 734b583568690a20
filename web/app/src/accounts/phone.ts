export function isPhone(typed: string): boolean {
  return /^1\d{10}$/.test(typed)
}
