import { useLoad } from '@/core/load'

import type { Option } from './options'

/** Looks an id up among a picker's options. */
export function useNames(read: () => Promise<Option[]>) {
  const options = useLoad(read)
  return (id: string) => options.data?.find(({ value }) => value === id)?.label ?? '…'
}
