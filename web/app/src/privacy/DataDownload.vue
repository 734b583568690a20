<script setup lang="ts">
import { ref } from 'vue'

import { api } from '@/core/api'
import { t } from '@/core/language'
import { platform } from '@platform'

const FILE_NAME = 'my-data.json'

const gathered = ref('')

async function gather() {
  const items = await api.all('/api/user/export', {})
  const text = JSON.stringify({ exported_at: new Date(api.now()).toISOString(), items }, null, 2)
  if (platform.savesFilesToChat) gathered.value = text
  else await platform.saveFile(FILE_NAME, text)
}
</script>

<template>
  <view class="stack">
    <template v-if="gathered">
      <view class="muted">
        {{
          t(
            'Your file is ready. It holds your personal details, so send it to yourself, as with File Transfer.',
            '文件已生成，内含您的个人信息，建议发送给自己或文件传输助手。',
          )
        }}
      </view>
      <UiButton
        kind="primary"
        :label="t('Send the file to a chat', '发送文件到聊天')"
        :act="() => platform.saveFile(FILE_NAME, gathered)"
      />
    </template>
    <UiButton v-else :label="t('Download my data', '下载我的数据')" :act="gather" />
  </view>
</template>
