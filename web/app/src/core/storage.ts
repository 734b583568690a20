export function stored<Value>(key: string): Value | null {
  try {
    return JSON.parse(uni.getStorageSync(key))
  } catch {
    return null
  }
}

export function store(key: string, value: unknown): void {
  if (value === null) uni.removeStorageSync(key)
  else uni.setStorageSync(key, JSON.stringify(value))
}
