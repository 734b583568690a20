<script setup lang="ts">
import { destinationOfCode } from '@/core/codes'
import { tell } from '@/core/feedback'
import { t } from '@/core/language'
import { queryOf } from '@/core/links'
import { go } from '@/core/navigation'
import { scan } from '@/privacy/gate'

defineProps<{ prominent?: boolean }>()

async function scanAndGo() {
  const text = await scan()
  if (text === null) return
  const destination = await destinationOfCode(queryOf(text))
  if (destination) go(destination)
  else tell(t('That is not a code of a table, room or door.', '这不是球桌、包厢或门锁的二维码。'))
}
</script>

<template>
  <view :class="prominent ? 'hero' : 'card'">
    <view class="line">
      <UiIcon name="scan" :size="36" />
      <view class="grow">
        <view class="title">{{ t('Scan and start', '扫码即用') }}</view>
        <view class="muted">{{ t('The code on a table or door', '扫描球桌或门上的二维码') }}</view>
      </view>
      <UiButton :label="t('Scan', '扫一扫')" :act="scanAndGo" />
    </view>
  </view>
</template>
