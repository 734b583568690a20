export type Language = 'en' | 'zh'

/** One thought in English and in Chinese. */
export type Phrase = readonly [en: string, zh: string]

export function pick([en, zh]: Phrase, language: Language): string {
  return language === 'zh' ? zh : en
}
