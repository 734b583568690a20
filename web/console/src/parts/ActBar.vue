<script setup lang="ts">
import { MoreFilled } from '@element-plus/icons-vue'
import { ElMessage } from 'element-plus'
import { computed, ref } from 'vue'

import type { Act, Acts } from '@/core/acts'
import { messageOf } from '@/core/api'
import { t } from '@/core/language'

const { acts, most = Infinity } = defineProps<{ acts: Acts; most?: number; inRow?: boolean }>()

const offered = computed(() => acts.filter((act) => !!act))
// A menu of one would only add a tap.
const shown = computed(() => (offered.value.length > most + 1 ? most : offered.value.length))
const running = ref<string>()

async function run(act: Act) {
  if (running.value) return
  running.value = act.label
  try {
    await act.run()
  } catch (error) {
    ElMessage.error({ message: messageOf(error), duration: 6000, showClose: true })
  } finally {
    running.value = undefined
  }
}
</script>

<template>
  <div v-if="offered.length" class="row acts" :class="{ 'in-row': inRow }">
    <el-button
      v-for="act in offered.slice(0, shown)"
      :key="act.label"
      :type="act.tone"
      :plain="inRow || act.tone === 'danger'"
      :loading="running === act.label"
      :disabled="!!running"
      @click="run(act)"
    >
      {{ act.label }}
    </el-button>
    <el-dropdown v-if="shown < offered.length" trigger="click" :persistent="false" @command="run">
      <el-button :icon="MoreFilled" :disabled="!!running" :aria-label="t('More', '更多')" />
      <template #dropdown>
        <el-dropdown-menu>
          <el-dropdown-item v-for="act in offered.slice(shown)" :key="act.label" :command="act">
            {{ act.label }}
          </el-dropdown-item>
        </el-dropdown-menu>
      </template>
    </el-dropdown>
  </div>
</template>

<style scoped>
@media (width > 800px) {
  .in-row {
    flex-wrap: nowrap;
    justify-content: flex-end;
  }
  .in-row .el-button {
    height: 28px;
    padding: 0 10px;
    font-size: 13px;
  }
}
</style>
