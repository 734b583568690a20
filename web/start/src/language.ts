import { type Language, pick } from '@shared/language'
import { ref } from 'vue'

const KEY = 'nightdesk.language'

export const language = ref<Language>(
  (localStorage.getItem(KEY) ?? navigator.language).startsWith('zh') ? 'zh' : 'en',
)

export function t(en: string, zh: string): string {
  return pick([en, zh], language.value)
}

/** The clients read the same key. */
export function switchLanguage(): void {
  language.value = language.value === 'en' ? 'zh' : 'en'
  localStorage.setItem(KEY, language.value)
}
