import { ref } from 'vue'

import { type Language, pick } from '@shared/language'
import type { Schemas } from '@shared/routes'

const KEY = 'nightdesk.language'

const preferred: string = uni.getStorageSync(KEY) || uni.getSystemInfoSync().language || 'zh'

export const language = ref<Language>(preferred.startsWith('zh') ? 'zh' : 'en')

export function setLanguage(chosen: Language): void {
  language.value = chosen
  uni.setStorageSync(KEY, chosen)
}

export function t(en: string, zh: string): string {
  return pick([en, zh], language.value)
}

export function say([en, zh]: readonly [string, string, ...unknown[]]): string {
  return t(en, zh)
}

export function named(label: Schemas['Label']): string {
  return label[language.value]
}
