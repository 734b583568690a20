<script setup lang="ts">
import { say } from '@/core/language'
import type { UnlockState } from '@/visits/unlock'
import type { Words } from '@shared/words'

defineProps<{ state: Exclude<UnlockState, 'idle'> }>()

const WORDS: Words<Exclude<UnlockState, 'idle'>> = {
  waiting: ['Waiting for the door…', '正在开门…', 'info'],
  open: ['The door is open. Come in.', '门已打开，请进。', 'success'],
  slow: [
    'The door has not answered yet. If it does not, a keypad code appears here in a few seconds.',
    '门锁暂未响应。如仍无响应，几秒后这里会显示应急密码。',
    'warning',
  ],
  failed: [
    'The door did not confirm. Try again, or call for help.',
    '门锁未确认开门，请重试或呼叫工作人员。',
    'danger',
  ],
}
</script>

<template>
  <view class="notice" :class="`tone-${WORDS[state][2]}`" role="alert">{{ say(WORDS[state]) }}</view>
</template>
