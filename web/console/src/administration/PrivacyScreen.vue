<script setup lang="ts">
import { computed, ref } from 'vue'

import { api } from '@/core/api'
import { language, say, t } from '@/core/language'
import { useLoad } from '@/core/load'
import FormView from '@/forms/FormView.vue'
import { Drawn, tag } from '@/parts/cells'
import TabChoice from '@/parts/TabChoice.vue'
import ToolBar from '@/parts/ToolBar.vue'
import WhenLoaded from '@/parts/WhenLoaded.vue'

import { detailsForm, type DocumentKey, DOCUMENTS, wordingActs, wordingInForce } from './privacy'

const HEADING = '# '

const privacy = useLoad(() => api.get('/api/admin/privacy/detail', {}))
const shown = ref<DocumentKey>('privacy_policy')
const documents = (['privacy_policy', 'terms'] as const).map((value) => ({
  value,
  label: say(DOCUMENTS[value]),
}))
const shownLanguage = ref(language.value)
const languages = [
  { value: 'zh' as const, label: '中文' },
  { value: 'en' as const, label: 'English' },
]
const lines = computed(
  () => privacy.data && wordingInForce(privacy.data, shown.value)[shownLanguage.value].split('\n'),
)
</script>

<template>
  <WhenLoaded v-slot="{ data }" :load="privacy">
    <el-alert v-if="!data.is_complete" type="warning" :closable="false" show-icon>
      {{
        t(
          'The policy must say who the operator is, how to reach it and where the data is. Give all three before you go live.',
          '隐私政策须写明运营方名称、联系方式和数据存储地点，请在上线前填写完整。',
        )
      }}
    </el-alert>
    <FormView class="card" :form="detailsForm(data)" :label="t('Save', '保存')" warns-on-leaving />
    <ToolBar :acts="wordingActs(data, shown)">
      <TabChoice v-model="shown" :options="documents" />
      <TabChoice v-model="shownLanguage" :options="languages" />
      <Drawn
        :content="
          tag(
            data[shown] ? ['Your own text', '自定义文本', 'warning'] : ['Standard text', '标准文本', 'info'],
          )
        "
      />
    </ToolBar>
    <article class="card stack" :lang="shownLanguage">
      <template v-for="(line, index) in lines" :key="index">
        <h2 v-if="line.startsWith(HEADING)">{{ line.slice(HEADING.length) }}</h2>
        <p v-else-if="line">{{ line }}</p>
      </template>
    </article>
  </WhenLoaded>
</template>
