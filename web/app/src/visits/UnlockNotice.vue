<script setup lang="ts">
import { say } from '@/core/language'
import type { UnlockState } from '@/visits/unlock'
import type { Words } from '@shared/words'

defineProps<{ state: Exclude<UnlockState, 'idle'> }>()

const WORDS: Words<Exclude<UnlockState, 'idle'>> = {
  waiting: ['Waiting for the door…', '正在开门…', 'info'],
  open: ['The door is open. Come in.', '门已打开，请进。', 'success'],
  slow: [
    'The door has not answered yet. Try again, or call for help.',
    '门锁暂未响应，请重试或呼叫工作人员。',
    'warning',
  ],
  failed: [
    'The door did not confirm. Try again, or call for help: staff can send a keypad code that works with no network.',
    '门锁未确认开门。请重试或呼叫工作人员，他们可以发送无需联网的应急密码。',
    'danger',
  ],
}
</script>

<template>
  <view class="notice" :class="`tone-${WORDS[state][2]}`" role="alert">{{ say(WORDS[state]) }}</view>
</template>
