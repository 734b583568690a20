import { type Language, type Phrase, pick } from '@shared/language'
import type { Schemas } from '@shared/routes'
import { ref, watchEffect } from 'vue'

const KEY = 'nightdesk.language'

export const language = ref<Language>(
  (localStorage.getItem(KEY) ?? navigator.language).startsWith('zh') ? 'zh' : 'en',
)

watchEffect(() => (document.documentElement.lang = language.value === 'zh' ? 'zh-CN' : 'en'))

export function switchLanguage() {
  language.value = language.value === 'zh' ? 'en' : 'zh'
  localStorage.setItem(KEY, language.value)
}

export function t(en: string, zh: string): string {
  return pick([en, zh], language.value)
}

/** A phrase, a state's words, or a name that the API has in both languages. */
export function say(words: readonly [...Phrase, ...unknown[]] | Schemas['Label']): string {
  return 'en' in words ? t(words.en, words.zh) : t(words[0], words[1])
}

/** For a value that the API may add to, or gives as plain text. */
export function sayOrOther(words: Record<string, Phrase>, key: string): string {
  return say(words[key] ?? ['Other', '其他'])
}
