/** The API gives null for a setting that follows its default. */
export function withChanges<T extends object>(defaults: T, changes: object): T {
  return { ...defaults, ...Object.fromEntries(Object.entries(changes).filter(([, value]) => value != null)) }
}
