<script setup lang="ts">
import { reactive } from 'vue'

import { saveFile } from '@/core/files'
import { t } from '@/core/language'
import CopyText from '@/parts/CopyText.vue'

import type { NewRelay } from './relays'

defineProps<{ relays: NewRelay[] }>()
defineEmits<{ done: [] }>()

const saved = reactive(new Set<NewRelay>())
const fileName = ({ name }: NewRelay) => `shelly-${name.replace(/[^\p{L}\p{N}]+/gu, '-')}.json`

function download(relay: NewRelay) {
  saveFile(fileName(relay), JSON.stringify(relay.credentials, null, 2), 'application/json')
  saved.add(relay)
}
</script>

<template>
  <div class="stack">
    <el-alert type="warning" :closable="false" show-icon>
      {{
        t(
          "Each relay needs its file, which is offered only now. On the venue's network, whoever installed Nightdesk for you runs the command with the relay's own address. If a file is lost, New credentials makes another.",
          '每个继电器需要各自的配置文件，仅此次可下载。请为您部署夜台的技术人员连上门店网络，把命令中的地址换成继电器的 IP 后运行。文件丢失可用「重置凭据」重新生成。',
        )
      }}
    </el-alert>
    <section v-for="relay in relays" :key="relay.credentials.device_id" class="stack card">
      <div class="row">
        <strong>{{ relay.name }}</strong>
        <el-button :type="saved.has(relay) ? 'default' : 'primary'" @click="download(relay)">
          {{ saved.has(relay) ? t('Download again', '重新下载') : t('Download the file', '下载配置文件') }}
        </el-button>
      </div>
      <small v-for="output in relay.outputs" :key="output">{{ output }}</small>
      <CopyText
        :label="t('Command', '命令')"
        :text="`nightdesk set-up-relay --address 192.168.1.50 ${fileName(relay)}`"
      />
    </section>
    <div class="row">
      <el-button @click="$emit('done')">{{ t('I have saved them', '我已保存') }}</el-button>
    </div>
  </div>
</template>
