import { api } from '@/core/api'
import { say } from '@/core/language'

export async function categoryOptions() {
  const categories = await api.all('/api/admin/category/list', {})
  return categories.map(({ category_id, name }) => ({ value: category_id, label: say(name) }))
}
