<script setup lang="ts">
import { perform } from '@/core/act'
import { api } from '@/core/api'
import { language, setLanguage, t } from '@/core/language'
import type { Choice } from '@/core/options'
import { userId } from '@/core/session'
import type { Language } from '@shared/language'

const LANGUAGES: Choice<Language>[] = [
  { value: 'zh', label: '中文' },
  { value: 'en', label: 'English' },
]

function choose(chosen: Language) {
  setLanguage(chosen)
  if (userId.value) void perform(() => api.post('/api/user/update', { language: chosen }))
}
</script>

<template>
  <UiChoices
    :model-value="language"
    :label="t('Language', '语言')"
    :choices="LANGUAGES"
    @update:model-value="choose"
  />
</template>
